#lang racket
;; Plays the immutable Simon.
(require rackunit "colors.rkt" "simon.rkt")
(provide start past win lose)

;; start : Natural -> [List-of Color] Press
(define (start n)
  (define game (simple-simon n))
  (unless (and (list? game) (= (length game) 2) (procedure? (second game)))
    (fail (format "expected a list of a sequence and a press function, but got ~e" game)))
  (values (playable (first game)) (second game)))

;; past : Press [List-of Color] -> Any
;; the answer to the last of these presses, none of which but that one ends the game
(define (past press colors)
  (for/fold ([press press]) ([color colors] [k (in-naturals)])
    (unless (procedure? press)
      (fail (format "press ~a of ~e should give a press function, but gave ~e" k colors press)))
    (press color)))

;; ending : Press [List-of Color] -> (list Any Any)
;; the word and the score with which these presses end the game
(define (ending press colors)
  (define answer (past press colors))
  (unless (and (list? answer) (= (length answer) 2))
    (fail (format "pressing ~e should give a word and a score, but gave ~e" colors answer)))
  answer)

;; win : Natural -> (list Any Any)
;; wins a game of size n
(define (win n)
  (define-values (seq press) (start n))
  (ending press seq))

;; lose : Natural Natural [Natural] -> (list Any Any)
;; loses a game of size n after k right presses; choice picks among the three wrong colors
(define (lose n k [choice 0])
  (define-values (seq press) (start n))
  (ending press (mistaken seq k choice)))
