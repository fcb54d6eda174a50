#lang racket
;;;; Bonus: Simple Simon without mutation

;; Use no set!, no mutable structure, and no function that changes data.
(provide simple-simon)

(define COLORS '(red blue green yellow))

;; A Press is a function that takes a color, and gives one of:
;; - the next Press, if the color is right and more are to come
;; - (list 'win score), if it is right and was the last
;; - (list 'lose score), if it is wrong

;; simple-simon : PosInt -> (list [List-of Color] Press)
;; Gives n random colors, and the Press that waits for the first of them.
(define (simple-simon n)
  (error 'simple-simon "is not written yet"))
