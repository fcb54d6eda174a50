#lang htdp/bsl
(define-struct drive [kilometers riders])
(define-struct walk [minutes])

;; A Leg is one of:
;; - (make-drive Number PosInt)
;; - (make-walk Number)

;; A Journey is one of:
;; - '()
;; - (cons Leg Journey)

;; This time, start from nothing. Write leg-template and
;; journey-template.
