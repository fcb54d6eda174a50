#lang htdp/isl+
(require rackunit)
(require "course.rkt")
(provide EMPTY enqueue front dequeue mean-wait)

(define-struct queue [out in])
;; A Queue is (make-queue [List-of Number] [List-of Number])
;; out holds the oldest items first, and in the newest first. If out is empty, so is in.
(define EMPTY (make-queue '() '()))

;; [List-of Number] [List-of Number] -> Queue
;; the queue of out and then the reverse of in
(define (balanced out in)
  (if (empty? out)
      (make-queue (reverse in) '())
      (make-queue out in)))

(examples
 (check-equal? (balanced '() '(2 1)) (make-queue '(1 2) '()))
 (check-equal? (balanced '(1) '(2)) (make-queue '(1) '(2))))

;; Number Queue -> Queue
;; q with n at its back
(define (enqueue n q)
  (balanced (queue-out q) (cons n (queue-in q))))

(define THREE (foldl enqueue EMPTY '(1 2 3)))

(examples
 (check-equal? (enqueue 1 EMPTY) (make-queue '(1) '()))
 (check-equal? THREE (make-queue '(1) '(3 2))))

;; Queue -> Number
;; the oldest item of q
(define (front q)
  (first (queue-out q)))

(examples
 (check-equal? (front THREE) 1)
 (check-raises (front EMPTY)))

;; Queue -> Queue
;; q without its oldest item
(define (dequeue q)
  (balanced (rest (queue-out q)) (queue-in q)))

(examples
 (check-equal? (front (dequeue THREE)) 2)
 (check-equal? (dequeue (enqueue 1 EMPTY)) EMPTY)
 (check-raises (dequeue EMPTY)))

;; Queue -> Number
;; how long the items of q wait on average, if each takes as long as it says
(define (mean-wait q)
  (local [;; Queue Number -> [List-of Number]
          ;; the wait of each item of left, when the first waits for so-far
          (define (waits left so-far)
            (cond [(empty? (queue-out left)) '()]
                  [else (cons so-far (waits (dequeue left) (+ so-far (front left))))]))
          (define all (waits q 0))]
    (/ (foldr + 0 all) (length all))))

(examples
 (check-equal? (mean-wait (enqueue 5 EMPTY)) 0)
 (check-near (mean-wait THREE) 1.33 0.01)
 (check-raises (mean-wait EMPTY)))
