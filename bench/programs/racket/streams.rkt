#lang racket
;; Lazy streams, optional and keyword arguments, apply, exceptions and escapes.
(define (from n [step 1]) (stream-cons n (from (+ n step) step)))
(define (merge a b)
  (define-values (x y) (values (stream-first a) (stream-first b)))
  (stream-cons (min x y)
               (merge (if (<= x y) (stream-rest a) a) (if (<= y x) (stream-rest b) b))))
(define (scale s factor) (stream-map (λ (n) (* n factor)) s))

(stream-ref (stream-filter odd? (merge (scale (from 1) 3) (from 0 5))) 100000)

(define (clamp n #:low [low 0] #:high [high 100]) (max low (min high n)))
(define (mean first . others) (quotient (apply + first others) (add1 (length others))))

(for/sum ([i (in-range 1000000)])
  (mean (clamp i) (clamp (- 500 i) #:low -50) (clamp i #:high 7000) i))

(struct exn:overdrawn exn:fail (amount))
(define (withdraw balance amount)
  (when (> amount balance)
    (raise (exn:overdrawn "overdrawn" (current-continuation-marks) (- amount balance))))
  (- balance amount))

(for/sum ([i (in-range 100000)])
  (with-handlers ([exn:overdrawn? exn:overdrawn-amount])
    (foldl (λ (amount balance) (withdraw balance amount)) 100 (list 30 (modulo i 90) 10))))

(define (first-over limit numbers)
  (let/ec return
    (for-each (λ (n) (when (> n limit) (return n))) numbers)
    0))

(for/sum ([i (in-range 200000)])
  (first-over (modulo i 40) (map (curry * 3) '(1 4 7 10))))
