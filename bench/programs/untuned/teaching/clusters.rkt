#lang htdp/isl+
;; Groups measurements of flowers into clusters with the k-means method.

;; A Point is a [List-of Number]. All the points in a sample have the same length.

(define SPECIES
  '((5.0 3.4 1.5 0.3) (5.9 2.8 4.3 1.3) (6.6 3.0 5.5 2.0) (4.6 2.4 3.0 0.9)))
(define SAMPLE-SIZE 3500)
(define MOST-ROUNDS 25)

;; Natural Natural -> Number
;; an inexact error of measurement between -1 and 1
(define (wobble i feature)
  (/ (- (modulo (* (+ i 5) (+ i (* 97 feature)) 613) 2003) 1001) #i1001.0))

;; Natural -> Point
;; the measurements of flower i
(define (flower i)
  (map (lambda (typical feature) (+ typical (wobble i feature)))
       (list-ref SPECIES (modulo i (length SPECIES)))
       '(1 2 3 4)))

(define SAMPLE (build-list SAMPLE-SIZE flower))

;; Point Point -> Number
;; the square of the distance between p and q
(define (gap p q)
  (foldr + 0 (map (lambda (a b) (sqr (- a b))) p q)))

;; Point [NEList-of Point] -> Point
;; the centre that is closest to p
(define (nearest p centres)
  (argmin (lambda (c) (gap p c)) centres))

;; [NEList-of Point] -> Point
;; the mean of the points
(define (centroid points)
  (local [(define n (length points))]
    (map (lambda (total) (/ total n))
         (foldl (lambda (p totals) (map + p totals)) (first points) (rest points)))))

;; [NEList-of Point] -> [List-of [List-of Point]]
;; for each centre, the flowers that are closest to it
(define (assign centres)
  (local [(define labelled (map (lambda (p) (list (nearest p centres) p)) SAMPLE))]
    (map (lambda (c) (map second (filter (lambda (entry) (equal? (first entry) c)) labelled)))
         centres)))

;; [NEList-of Point] -> [NEList-of Point]
;; moves each centre to the middle of its cluster, and drops any that has none
(define (improve centres)
  (map centroid (filter cons? (assign centres))))

;; [X -> X] X Natural -> X
;; applies f until the value stops changing, but at most limit times
(define (settle f x limit)
  (local [(define next (f x))]
    (if (or (= limit 1) (equal? next x))
        next
        (settle f next (sub1 limit)))))

;; Natural -> String
;; the sizes and the total spread of k clusters
(define (describe k)
  (local [(define centres (settle improve (build-list k flower) MOST-ROUNDS))
          (define spread (foldl (lambda (p sum) (+ sum (gap p (nearest p centres)))) 0 SAMPLE))]
    (format "sizes ~a, spread ~a"
            (sort (map length (assign centres)) >)
            (inexact->exact (round spread)))))

(describe 2)
(describe 3)
(describe 4)
(describe 5)
(describe 6)
