#lang racket
;; Traces rays through a scene of shiny spheres and prints a tiny preview of the picture.

;; Points and directions are lists of three numbers.
(define (add u v) (map + u v))
(define (subtract u v) (map - u v))
(define (scale k v) (map (lambda (x) (* k x)) v))
(define (dot u v) (apply + (map * u v)))
(define (normalize v) (scale (/ (sqrt (dot v v))) v))

(struct surface (brightness shine))
(struct sphere surface (centre radius))
(struct ground surface (level))

(define scene
  (cons (ground 0.8 0.2 -1.0)
        (for/list ([i (in-range 5)])
          (define angle (* 2/5 pi i))
          (sphere (+ 0.4 (* 0.12 i))
                  (if (even? i) 0.5 0.1)
                  (list (* 2 (sin angle)) (- (* 0.15 i) 0.3) (+ 6 (* 2 (cos angle))))
                  (+ 0.7 (* 0.05 i))))))

(define sunlight (normalize '(-1.0 2.0 -1.5)))
(define EPSILON 1e-6)

;; How far along the ray the object is, or #f if the ray misses it.
(define (distance-to object origin direction)
  (define t
    (cond
      [(sphere? object)
       (let* ([to-centre (subtract (sphere-centre object) origin)]
              [along (dot to-centre direction)]
              [inside (- (+ (sqr along) (sqr (sphere-radius object)))
                         (dot to-centre to-centre))])
         (and (>= inside 0) (- along (sqrt inside))))]
      [(negative? (second direction))
       (/ (- (ground-level object) (second origin)) (second direction))]
      [else #f]))
  (and t (> t EPSILON) t))

(define (first-hit origin direction)
  (for/fold ([nearest #f] [distance +inf.0])
            ([object (in-list scene)])
    (define t (distance-to object origin direction))
    (if (and t (< t distance))
        (values object t)
        (values nearest distance))))

(define (normal-at object point)
  (if (sphere? object)
      (normalize (subtract point (sphere-centre object)))
      '(0.0 1.0 0.0)))

;; The ground is a chequerboard.
(define (brightness-at object point)
  (match-define (list x _ z) point)
  (if (and (ground? object) (odd? (+ (exact-floor x) (exact-floor z))))
      0.2
      (surface-brightness object)))

(define (trace origin direction [bounces 4])
  (define-values (object t) (first-hit origin direction))
  (cond
    [(not object) 0.1]
    [else
     (define point (add origin (scale t direction)))
     (define normal (normal-at object point))
     (define shadowed? (ormap (lambda (other) (distance-to other point sunlight)) scene))
     (define light (if shadowed? 0.1 (max 0.1 (dot normal sunlight))))
     (define mirrored (subtract direction (scale (* 2 (dot direction normal)) normal)))
     (+ (* light (brightness-at object point))
        (if (zero? bounces)
            0.0
            (* (surface-shine object) (trace point mirrored (sub1 bounces)))))]))

(define WIDTH 720)
(define HEIGHT 360)

(define picture
  (for*/vector #:length (* WIDTH HEIGHT) ([y HEIGHT] [x WIDTH])
    (define direction (list (/ (- x (/ WIDTH 2.0)) WIDTH) (/ (- (/ HEIGHT 2.0) y) WIDTH) 0.8))
    (min 255 (exact-round (* 255 (trace '(0.0 0.2 0.0) (normalize direction)))))))

(define (shade left top width height)
  (define total
    (for*/sum ([y (in-range top (+ top height))] [x (in-range left (+ left width))])
      (vector-ref picture (+ x (* y WIDTH)))))
  (string-ref " .:-=+*#%@" (quotient (* 10 total) (* 256 width height))))

(for ([top (in-range 0 HEIGHT 60)])
  (displayln (list->string (for/list ([left (in-range 0 WIDTH 15)]) (shade left top 15 60)))))
(printf "total brightness: ~a\n" (for/sum ([pixel picture]) pixel))
