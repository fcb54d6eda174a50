#lang htdp/bsl
;; Moves balls around a box under gravity and counts their bounces and near misses.

(define WIDTH 400)
(define HEIGHT 300)
(define RADIUS 8)
(define GRAVITY 0.5)

(define-struct ball [x y dx dy bounces])
;; A Ball is a (make-ball Number Number Number Number Natural):
;; its position and velocity, with y growing downwards, and its bounces so far.

(define-struct world [balls close-calls])
;; A World is a (make-world [List-of Ball] Natural).

;; Natural -> [List-of Ball]
;; n balls in different places, at different speeds
(define (launch n)
  (cond
    [(zero? n) empty]
    [else (cons (make-ball (modulo (* n 67) WIDTH) (modulo (* n 29) 150)
                           (- (modulo (* n 5) 11) 5.5) 0 0)
                (launch (sub1 n)))]))

;; Ball -> Ball
;; the ball one tick later; it turns round instead of leaving the box
(define (move b)
  (cond
    [(not (<= 0 (+ (ball-x b) (ball-dx b)) WIDTH))
     (make-ball (ball-x b) (ball-y b) (- (ball-dx b)) (ball-dy b) (add1 (ball-bounces b)))]
    [(> (+ (ball-y b) (ball-dy b) (/ GRAVITY 2)) HEIGHT)
     (make-ball (ball-x b) (ball-y b) (ball-dx b) (- (ball-dy b)) (add1 (ball-bounces b)))]
    [else
     (make-ball (+ (ball-x b) (ball-dx b))
                (+ (ball-y b) (ball-dy b) (/ GRAVITY 2))
                (ball-dx b)
                (+ (ball-dy b) GRAVITY)
                (ball-bounces b))]))

;; [List-of Ball] -> [List-of Ball]
(define (move-all balls)
  (cond
    [(empty? balls) empty]
    [(cons? balls) (cons (move (first balls)) (move-all (rest balls)))]))

;; Ball Ball -> Number
;; the distance between the centres of a and b
(define (distance a b)
  (sqrt (+ (sqr (- (ball-x a) (ball-x b)))
           (sqr (- (ball-y a) (ball-y b))))))

;; Ball [List-of Ball] -> Natural
;; how many of the others are close to b
(define (count-near b others)
  (cond
    [(empty? others) 0]
    [(< (distance b (first others)) (* 2 RADIUS)) (+ 1 (count-near b (rest others)))]
    [else (count-near b (rest others))]))

;; [List-of Ball] -> Natural
;; how many pairs of balls are close together
(define (close-pairs balls)
  (cond
    [(empty? balls) 0]
    [else (+ (count-near (first balls) (rest balls)) (close-pairs (rest balls)))]))

;; World -> World
(define (tock w)
  (make-world (move-all (world-balls w))
              (+ (world-close-calls w) (close-pairs (world-balls w)))))

;; World Natural -> World
;; the world n ticks after w
(define (run w n)
  (if (zero? n) w (run (tock w) (sub1 n))))

;; [List-of Ball] -> Natural
(define (total-bounces balls)
  (cond
    [(empty? balls) 0]
    [else (+ (ball-bounces (first balls)) (total-bounces (rest balls)))]))

(define FINAL (run (make-world (launch 20) 0) 4000))

(world-close-calls FINAL)
(total-bounces (world-balls FINAL))
(first (world-balls FINAL))
