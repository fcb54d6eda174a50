#lang htdp/bsl
;; Runs a vending machine through many purchases and reports its takings and refused sales.

(define-struct tube [value count])
;; A Tube is (make-tube Natural Natural): a coin's value in cents and how many are held.

(define-struct machine [tubes takings refused])
;; A Machine is (make-machine [List-of Tube] Natural Natural), with the largest coins first.

(define FULL (list (make-tube 100 10) (make-tube 25 60) (make-tube 10 40) (make-tube 5 20)))
(define PRICES (list 65 80 95 110 125 140 185))
(define CUSTOMERS-PER-DAY 70)

;; Natural -> Natural
;; the number that follows seed in a scrambled sequence
(define (next-seed seed)
  (modulo (* seed 16807) 2147483647))

;; Tube Natural -> Natural
;; how many coins the tube can give toward the amount
(define (coins-from t amount)
  (min (tube-count t) (quotient amount (tube-value t))))

;; Tube Natural -> Natural
;; what is still owed once the tube has given its coins
(define (still-owed t amount)
  (- amount (* (tube-value t) (coins-from t amount))))

;; [List-of Tube] Natural -> Boolean
;; can the amount be paid exactly, using the largest coins first?
(define (can-pay? tubes amount)
  (cond [(empty? tubes) (zero? amount)]
        [else (can-pay? (rest tubes) (still-owed (first tubes) amount))]))

;; [List-of Tube] Natural -> [List-of Tube]
;; the tubes after paying out the amount
(define (pay tubes amount)
  (cond [(empty? tubes) '()]
        [else (cons (make-tube (tube-value (first tubes))
                               (- (tube-count (first tubes)) (coins-from (first tubes) amount)))
                    (pay (rest tubes) (still-owed (first tubes) amount)))]))

;; Machine Natural Natural -> Machine
;; sells one item, unless the machine cannot give change
(define (sell m price paid)
  (if (can-pay? (machine-tubes m) (- paid price))
      (make-machine (pay (machine-tubes m) (- paid price))
                    (+ (machine-takings m) price)
                    (machine-refused m))
      (make-machine (machine-tubes m) (machine-takings m) (add1 (machine-refused m)))))

;; Machine Natural -> Machine
;; serves a customer who pays in whole dollars
(define (serve m price)
  (sell m price (* 100 (ceiling (/ price 100)))))

;; Machine Natural Natural -> Machine
;; serves n customers, whose choices depend on seed
(define (run-day m n seed)
  (cond [(zero? n) m]
        [else (run-day (serve m (list-ref PRICES (modulo seed (length PRICES))))
                       (sub1 n)
                       (next-seed seed))]))

;; Machine Natural -> Machine
;; runs the machine for some days, refilling the tubes each morning
(define (run m days)
  (cond [(zero? days) m]
        [else (run (run-day (make-machine FULL (machine-takings m) (machine-refused m))
                            CUSTOMERS-PER-DAY
                            (next-seed days))
                   (sub1 days))]))

(define RESULT (run (make-machine FULL 0 0) 6500))

(string-append "takings in cents: " (number->string (machine-takings RESULT)))
(string-append "sales refused: " (number->string (machine-refused RESULT)))
