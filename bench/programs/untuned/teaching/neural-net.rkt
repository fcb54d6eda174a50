#lang htdp/isl+
;; Trains a small neural network to tell whether a point lies inside a ring.

(define RATE #i0.5)
(define HIDDEN-UNITS 8)

(define-struct example [inputs target])
;; An Example is (make-example [List-of Number] Number); the target is 1 inside the ring, else 0.

(define-struct net [hidden output])
;; A Net is (make-net [List-of Weights] Weights).
;; Weights is a [List-of Number] whose first item is the bias.

;; Natural -> Example
;; the nth point of an evenly scattered sequence
(define (nth-example n)
  (local [(define x (sin (* n #i1.7)))
          (define y (cos (* n #i2.9)))]
    (make-example (list x y) (if (< 0.3 (+ (sqr x) (sqr y)) 1.1) 1 0))))

;; Natural Natural -> Weights
;; n small starting weights that differ from one unit to the next
(define (starting-weights unit n)
  (build-list n (lambda (i) (sin (* (+ unit 1) (+ i #i2.3))))))

;; Weights [List-of Number] -> Number
;; the response of one unit, between 0 and 1
(define (fire weights inputs)
  (/ 1 (+ 1 (exp (- (foldl + (first weights) (map * (rest weights) inputs)))))))

;; Net [List-of Number] -> [List-of Number]
;; the responses of the hidden units
(define (features n inputs)
  (map (lambda (weights) (fire weights inputs)) (net-hidden n)))

;; Weights [List-of Number] Number -> Weights
;; moves the weights a little in the direction that reduces the error
(define (adjust weights inputs blame)
  (map (lambda (w x) (+ w (* RATE blame x))) weights (cons 1 inputs)))

;; Example Net -> Net
;; learns from one example by back-propagation
(define (learn e n)
  (local [(define hidden (features n (example-inputs e)))
          (define answer (fire (net-output n) hidden))
          (define blame (* (- (example-target e) answer) answer (- 1 answer)))]
    (make-net (map (lambda (weights h link)
                     (adjust weights (example-inputs e) (* blame link h (- 1 h))))
                   (net-hidden n) hidden (rest (net-output n)))
              (adjust (net-output n) hidden blame))))

;; [X -> X] Natural -> [X -> X]
;; the function that applies f n times
(define (repeated f n)
  (if (zero? n) identity (compose f (repeated f (sub1 n)))))

(define TRAINING (build-list 400 nth-example))
(define UNSEEN (build-list 1000 (lambda (i) (nth-example (+ i 400)))))

(define UNTRAINED
  (make-net (build-list HIDDEN-UNITS (lambda (unit) (starting-weights unit 3)))
            (starting-weights HIDDEN-UNITS (add1 HIDDEN-UNITS))))

;; Natural -> String
;; describes how well the network does after some passes over the training examples
(define (report passes)
  (local [(define trained ((repeated (lambda (n) (foldl learn n TRAINING)) passes) UNTRAINED))
          (define (right? e)
            (= (example-target e)
               (round (fire (net-output trained) (features trained (example-inputs e))))))]
    (format "~a passes: ~a of ~a unseen points right"
            passes (length (filter right? UNSEEN)) (length UNSEEN))))

(report 10)
(report 60)
(report 300)
