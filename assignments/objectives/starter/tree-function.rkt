#lang htdp/bsl
(define-struct spring [flow])
(define-struct fork [name left right])
;; A River is one of:
;; - (make-spring Number)
;; - (make-fork String River River)
;; A river starts at a spring, or where two rivers meet.

;; strongest-spring : River -> Number
;; Gives the greatest flow of any of the river's springs.
(check-expect
 (strongest-spring
  (make-fork "Ford" (make-spring 2) (make-spring 5)))
 5)
(define (strongest-spring river)
  ...)
