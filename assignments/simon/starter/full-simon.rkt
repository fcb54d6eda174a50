#lang racket
;;;; Problem 3: the full game

;; A game has n rounds. Round k asks for the first k colors of one sequence.
;; Replace each call of `unwritten` by your own code.
(provide full-simon press score best-score)

(define COLORS '(red blue green yellow))

(define (unwritten name)
  (error name "is not written yet"))

;; full-simon : PosInt -> [List-of Color]
;; Starts a game of n rounds, and gives the first round's one color.
(define (full-simon n)
  (unwritten 'full-simon))

;; press : Color -> 'ok, 'win, 'lose or [List-of Color]
;; Takes the player's next color. If that ends a round but not the game,
;; it gives the next round's colors.
(define (press color)
  (unwritten 'press))

;; score : -> Integer or 'undefined
;; Gives the score of the last game that ended: twice the right presses of
;; all its rounds, less the number of presses that a win takes.
(define (score)
  (unwritten 'score))

;; best-score : -> Integer or 'undefined
;; Gives the highest score so far.
(define (best-score)
  (unwritten 'best-score))
