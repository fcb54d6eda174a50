#lang racket
(require rackunit)

;; fare : Natural -> Natural
;; Gives the price of a bus ride at an age. It is free under 5,
;; costs 2 from 5 to 17, costs 4 from 18 to 64, and costs 3 from
;; 65 on.
(define (fare age)
  (cond
    [(< age 5) 0]
    [(< age 18) 2]
    [(< age 65) 4]
    [else 3]))

;; This function is right. Write tests that would show if it were
;; wrong: they will be run on several faulty versions, and must
;; catch every one. Mistakes like to hide where one case ends and
;; the next begins.
(check-equal? (fare 30) 4)
(check-equal? (fare 4) 0)
(check-equal? (fare 5) 2)
(check-equal? (fare 17) 2)
(check-equal? (fare 18) 4)
(check-equal? (fare 64) 4)
(check-equal? (fare 65) 3)
