#lang racket
;; Simple Simon: the player repeats one sequence of colors.
;; Replace each call of `unwritten` by your own code.
(provide simple-simon press score best-score)

(define COLORS '(red blue green yellow))

(define (unwritten name)
  (error name "is not written yet"))

;;;; Problem 1: a game with a score

;; simple-simon : PosInt -> [List-of Color]
;; Starts a game of n random colors, and gives them.
(define (simple-simon n)
  (unwritten 'simple-simon))

;; press : Color -> 'ok, 'win or 'lose
;; Takes the player's next color.
(define (press color)
  (unwritten 'press))

;; score : -> Integer or 'undefined
;; Gives the score of the last game that ended: twice the number of right
;; presses, less n. It is 'undefined until a game has ended.
(define (score)
  (unwritten 'score))

;;;; Problem 2: the best score

;; best-score : -> Integer or 'undefined
;; Gives the highest score so far, which may be below zero.
(define (best-score)
  (unwritten 'best-score))
