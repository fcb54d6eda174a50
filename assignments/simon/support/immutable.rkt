#lang racket
;; Plays the immutable Simon, checking each answer on the way.
(require rackunit "colors.rkt" "simon.rkt")
(provide start past check-press)

;; start : Natural -> [List-of Color] Press
(define (start n)
  (define game (simple-simon n))
  (unless (and (list? game) (= (length game) 2) (procedure? (second game)))
    (fail (format "expected a list of a sequence and a press function, but got ~e" game)))
  (check-colors (first game) n)
  (values (first game) (second game)))

;; past : Press [List-of Color] -> Press
;; the press function after these presses, which are right and do not end the game
(define (past press colors)
  (for/fold ([press press]) ([color colors] [k (in-naturals 1)])
    (define next (press color))
    (unless (procedure? next)
      (fail (format "press ~a, of ~e, should give a press function, but gave ~e" k color next)))
    next))

;; check-press : Press [List-of Color] Color Any -> Void
;; checks what pressing color gives after the earlier presses
(define (check-press press earlier color expected)
  (check-equal? ((past press earlier) color)
                expected
                (format "on pressing ~a" (append earlier (list color)))))
