#lang htdp/bsl
;; Bounces balls around a box, and counts those that come close to its middle.
(define-struct ball [position velocity])
(define SIZE 400)
(define MIDDLE (make-posn 200 200))
(define (posn+ a b) (make-posn (+ (posn-x a) (posn-x b)) (+ (posn-y a) (posn-y b))))
(define (distance a b) (sqrt (+ (sqr (- (posn-x a) (posn-x b))) (sqr (- (posn-y a) (posn-y b))))))
(define (rebound at speed) (if (<= 0 (+ at speed) SIZE) speed (- speed)))
(define (move b)
  (make-ball (posn+ (ball-position b) (ball-velocity b))
             (make-posn (rebound (posn-x (ball-position b)) (posn-x (ball-velocity b)))
                        (rebound (posn-y (ball-position b)) (posn-y (ball-velocity b))))))
(define (move-all balls)
  (cond [(empty? balls) '()]
        [else (cons (move (first balls)) (move-all (rest balls)))]))
(define (count-close balls)
  (cond [(empty? balls) 0]
        [(< (distance (ball-position (first balls)) MIDDLE) 50) (add1 (count-close (rest balls)))]
        [else (count-close (rest balls))]))
(define (balls n)
  (cond [(zero? n) '()]
        [else (cons (make-ball (make-posn n (* 2 n)) (make-posn (- (modulo n 7) 3) (add1 (modulo n 5))))
                    (balls (sub1 n)))]))
(define (simulate ticks all)
  (cond [(zero? ticks) 0]
        [else (+ (count-close all) (simulate (sub1 ticks) (move-all all)))]))
(simulate 10000 (balls 100))
