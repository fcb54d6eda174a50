#lang racket
;; Defines some famous infinite sequences as streams and looks a long way into each.

(define-syntax-rule (show label expression)
  (printf "~a: ~a\n" label expression))

(define (first-few s n)
  (for/list ([x (in-stream s)] [i (in-range n)]) x))

(define (count-from n [step 1])
  (stream-cons n (count-from (+ n step) step)))

;; Merges two rising streams, keeping one copy of anything that is in both.
(define (merge s t)
  (define a (stream-first s))
  (define b (stream-first t))
  (cond
    [(< a b) (stream-cons a (merge (stream-rest s) t))]
    [(> a b) (stream-cons b (merge s (stream-rest t)))]
    [else (stream-cons a (merge (stream-rest s) (stream-rest t)))]))

(define (scale k s)
  (stream-map (lambda (x) (* k x)) s))

;; The numbers that have no prime factors but the given ones.
(define (smooth-numbers factor . others)
  (define numbers
    (stream-cons 1 (foldl (lambda (k s) (merge (scale k numbers) s))
                          (scale factor numbers)
                          others)))
  numbers)

;; Pairs (i j) with i <= j, in order of the sum of their cubes.
(define (cube-sum pair)
  (+ (expt (first pair) 3) (expt (second pair) 3)))

(define (merge-by key s t)
  (if (<= (key (stream-first s)) (key (stream-first t)))
      (stream-cons (stream-first s) (merge-by key (stream-rest s) t))
      (stream-cons (stream-first t) (merge-by key s (stream-rest t)))))

(define (pairs-from i)
  (stream-cons (list i i)
               (merge-by cube-sum
                         (stream-map (lambda (j) (list i j)) (count-from (add1 i)))
                         (pairs-from (add1 i)))))

(define (repeats s)
  (define later (stream-rest s))
  (if (= (stream-first s) (stream-first later))
      (stream-cons (stream-first s) (repeats (stream-rest later)))
      (repeats later)))

(define (taxicab-numbers)
  (repeats (stream-map cube-sum (pairs-from 1))))

;; The sequence of ones and twos that lists the lengths of its own runs.
(define (kolakoski)
  (define (runs lengths digit)
    (define (later) (runs (stream-rest lengths) (- 3 digit)))
    (if (= (stream-first lengths) 1)
        (stream-cons digit (later))
        (stream-cons digit (stream-cons digit (later)))))
  (define tail (stream-cons 2 (runs tail 1)))
  (stream-cons 1 (stream-cons 2 tail)))

;; Every positive fraction exactly once, in the Calkin-Wilf order.
(define (fractions [q 1])
  (stream-cons q (fractions (/ (+ (* 2 (floor q)) 1 (- q))))))

(show "7-smooth number 150000" (stream-ref (smooth-numbers 2 3 5 7) 149999))
(show "taxicab numbers" (first-few (taxicab-numbers) 5))
(show "taxicab number 150" (stream-ref (taxicab-numbers) 149))
(show "ones among 800000 Kolakoski terms"
      (for/sum ([digit (kolakoski)] [i 800000]) (- 2 digit)))
(show "place of 233/89 among the fractions"
      (for/first ([q (fractions)] [place (in-naturals 1)] #:when (= q 233/89)) place))
