#lang htdp/isl
;; Peels a cloud of points into nested convex hulls and measures the layers.

;; A Polygon is a [List-of Posn] that lists the corners in order.

;; Natural -> Posn
;; the ith point of a scattered cloud
(define (scatter i)
  (make-posn (modulo (* (+ i 3) (+ i 11) 4801) 9973)
             (modulo (* i i i 2311) 10007)))

;; Posn Posn Posn -> Integer
;; twice the area of the triangle, which is positive if p is left of the line from a to b
(define (cross a b p)
  (- (* (- (posn-x b) (posn-x a)) (- (posn-y p) (posn-y a)))
     (* (- (posn-y b) (posn-y a)) (- (posn-x p) (posn-x a)))))

;; Posn Posn [List-of Posn] -> [List-of Posn]
;; the corners of the hull from a up to, but not including, b
;; termination: the farthest point is left out of both recursive calls
(define (hull-side a b points)
  (local [(define (height p) (cross a b p))
          (define (outside? p) (positive? (height p)))
          (define outside (filter outside? points))]
    (cond
      [(empty? outside) (list a)]
      [else
       (local [(define farthest (argmax height outside))]
         (append (hull-side a farthest outside) (hull-side farthest b outside)))])))

;; [NEList-of Posn] -> Polygon
;; the convex hull of the points, clockwise
(define (hull points)
  (local [(define left (argmin posn-x points))
          (define right (argmax posn-x points))]
    (append (hull-side left right points) (hull-side right left points))))

;; [List-of Posn] -> [List-of Polygon]
;; the hull, then the hull of the points inside it, and so on
(define (layers points)
  (cond
    [(< (length points) 3) '()]
    [else
     (local [(define outer (hull points))
             (define (inner? p) (not (member? p outer)))]
       (cons outer (layers (filter inner? points))))]))

;; [Posn Posn -> Number] Polygon -> Number
;; adds up the measure of every edge
(define (sum-edges measure corners)
  (foldr + 0 (map measure corners (append (rest corners) (list (first corners))))))

;; Polygon -> Number
(define (area corners)
  (local [(define (wedge a b) (cross (make-posn 0 0) a b))]
    (/ (abs (sum-edges wedge corners)) 2)))

;; Polygon -> Number
(define (perimeter corners)
  (local [(define (distance a b)
            (sqrt (+ (sqr (- (posn-x a) (posn-x b))) (sqr (- (posn-y a) (posn-y b))))))]
    (sum-edges distance corners)))

(define ONION (layers (build-list 3500 scatter)))

(length ONION)
(apply max (map length ONION))
(area (first ONION))
(foldr + 0 (map area ONION))
(inexact->exact (round (foldr + 0 (map perimeter ONION))))
