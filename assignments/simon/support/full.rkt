#lang racket
;; Plays full Simon. These functions go by whatever colors they are given, and judge no other
;; answer, so that a test fails only for what it checks itself.
(require "colors.rkt" "full-simon.rkt")
(provide presses press-all reach abandon play win lose)

;; presses : Natural -> Natural
;; the presses in the first n rounds
(define (presses n) (/ (* n (add1 n)) 2))

;; press-all : [List-of Color] -> [List-of Any]
;; presses the colors, and gives the answers
(define (press-all colors)
  (for/list ([color colors]) (press color)))

;; reach : Natural Natural -> [List-of Color]
;; starts a game of n rounds, plays up to round r, and gives that round's sequence
(define (reach n r)
  (for/fold ([seq (playable (full-simon n))]) ([round (sub1 r)])
    (playable (last (press-all seq)))))

;; abandon : Natural Natural Natural -> Void
;; leaves a game of n rounds in round r, after k right presses in that round
(define (abandon n r k)
  (void (press-all (first-few (reach n r) k))))

;; play : Natural -> [List-of [List-of Color]] Any
;; makes no mistake in a game of n rounds, and gives its sequences and the last answer
(define (play n)
  (let next ([answer (playable (full-simon n))] [rounds '()])
    (if (and (pair? answer) (<= (length rounds) n))
        (next (last (press-all answer)) (cons answer rounds))
        (values (reverse rounds) answer))))

;; win : Natural -> [List-of [List-of Color]]
;; wins a game of n rounds, which scores (presses n), and gives its sequences
(define (win n)
  (define-values (rounds answer) (play n))
  rounds)

;; lose : Natural Natural Natural [Natural] -> Any
;; loses a game of n rounds in round r, after k right presses in that round, and gives the last
;; answer; choice picks among the three wrong colors
(define (lose n r k [choice 0])
  (last (press-all (mistaken (reach n r) k choice))))
