#lang racket
;; Plays Simple Simon. These functions judge no answer, and finish each game that they start,
;; so that a test fails only for what it checks itself.
(require "colors.rkt" "simon.rkt")
(provide start press-all abandon win lose)

;; start : Natural -> [List-of Color]
(define (start n) (playable (simple-simon n)))

;; press-all : [List-of Color] -> [List-of Any]
;; presses the colors, and gives the answers
(define (press-all colors)
  (for/list ([color colors]) (press color)))

;; abandon : Natural Natural -> Void
;; leaves a game of size n after k right presses
(define (abandon n k)
  (void (press-all (first-few (start n) k))))

;; win : Natural -> [List-of Any]
;; wins a game of size n, which scores n, and gives the answers
(define (win n) (press-all (start n)))

;; lose : Natural Natural [Natural] -> Any
;; loses a game of size n after k right presses, which scores 2k - n, and gives the last answer;
;; choice picks among the three wrong colors
(define (lose n k [choice 0])
  (last (press-all (mistaken (start n) k choice))))
