#lang racket
(require rackunit "../solution/mixed-function.rkt")

(check-equal? (postage 'postcard) 50)
(check-equal? (postage 1) 80)
(check-equal? (postage 6) 130)
(check-equal? (postage (make-parcel 2 #f)) 600)
(check-equal? (postage (make-parcel 3 #t)) 1800)
