#lang htdp/bsl
(define-struct parcel [kilos express?])
;; A Mail is one of:
;; - 'postcard
;; - PosInt
;; - (make-parcel PosInt Boolean)
;; A number stands for a letter of that many pages.

;; A postcard costs 50 cents. A letter costs 80, and 10 more for
;; each page after the first. A parcel costs 300 for each kilo, or
;; twice that by express.

;; postage : Mail -> Natural
;; Gives the price of sending the mail, in cents.
(check-expect (postage 3) 100)
(define (postage mail)
  ...)
