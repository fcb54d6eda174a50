#lang racket
;; Simulates the line at a bank and reports how long customers wait as tellers are added.

(struct event (time kind))
(struct heap (rank top left right))

;; Pending events are kept in a leftist heap, with #f as the empty heap.
(define (rank h) (if h (heap-rank h) 0))

(define (join top a b)
  (if (>= (rank a) (rank b))
      (heap (add1 (rank b)) top a b)
      (heap (add1 (rank a)) top b a)))

(define (merge a b)
  (cond [(not a) b]
        [(not b) a]
        [(<= (event-time (heap-top a)) (event-time (heap-top b)))
         (join (heap-top a) (heap-left a) (merge (heap-right a) b))]
        [else (merge b a)]))

;; Returns a procedure that draws exponentially distributed delays with the given mean.
(define (make-delays seed mean)
  (lambda ()
    (set! seed (modulo (* seed 48271) 2147483647))
    (* (- mean) (log (/ seed 2147483647.0)))))

(struct line (front back) #:mutable)

(define (line-empty? q)
  (and (empty? (line-front q)) (empty? (line-back q))))

(define (enqueue! q item)
  (set-line-back! q (cons item (line-back q))))

(define (dequeue! q)
  (when (empty? (line-front q))
    (set-line-front! q (reverse (line-back q)))
    (set-line-back! q '()))
  (begin0 (first (line-front q))
          (set-line-front! q (rest (line-front q)))))

;; Returns the waiting time, in minutes, of every customer who arrives before closing.
(define (simulate tellers #:closing closing)
  (define next-gap (make-delays 2718 1.0))
  (define next-service (make-delays 31415 5.5))
  (define waiting (line '() '()))
  (define agenda #f)
  (define (schedule! time kind)
    (set! agenda (merge agenda (heap 1 (event time kind) #f #f))))
  (schedule! 0.0 'arrival)
  (let loop ([idle tellers] [waits '()])
    (match agenda
      [#f waits]
      [(heap _ (event now kind) left right)
       (set! agenda (merge left right))
       (when (eq? kind 'arrival)
         (enqueue! waiting now)
         (when (< now closing)
           (schedule! (+ now (next-gap)) 'arrival)))
       (define free (if (eq? kind 'departure) (add1 idle) idle))
       (cond [(or (zero? free) (line-empty? waiting)) (loop free waits)]
             [else
              (schedule! (+ now (next-service)) 'departure)
              (loop (sub1 free) (cons (- now (dequeue! waiting)) waits))])])))

(for ([tellers (in-range 6 11)])
  (define waits (sort (simulate tellers #:closing 400000) <))
  (define n (length waits))
  (printf "~a tellers: mean wait ~a, 95th percentile ~a, ~a served at once\n"
          tellers
          (~r (/ (apply + waits) n) #:precision 2)
          (~r (list-ref waits (quotient (* 95 n) 100)) #:precision 2)
          (count zero? waits)))
