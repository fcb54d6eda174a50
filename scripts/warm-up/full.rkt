#lang racket
;; Touches what most programs in the full language do, for scripts/warm-up.ts.
(require rackunit)
(provide tally)

(struct item (name [count #:mutable]) #:transparent)

(define (tally items [start 0])
  (for/fold ([total start]) ([each items] [index (in-range 9)] #:when each)
    (match each
      [(item _ count) (+ total count)]
      [(list 'pair a b) (let*-values ([(c) (max a b)]) c)]
      [_ (error 'tally "not an item: ~a" each)])))

(define (countdown n)
  (let loop ([n n] [seen '()])
    (cond [(zero? n) seen]
          [else (define next (sub1 n))
                (loop next (cons (case n [(1) 'one] [else (random 4)]) seen))])))

(define table (make-hash))
(define calls 0)
(unless (hash-ref table 'key #f)
  (set! calls (add1 calls))
  (hash-set! table 'key (countdown 3)))
(printf "~a\n" (sort (map add1 '(2 1)) <))
(list "text" 'symbol (length (hash-ref table 'key)))

(module+ test
  (test-case "tally"
    (check-equal? (tally (list (item "a" 2))) 2)
    (check-true (andmap symbol? '(a)))
    (check-exn exn:fail? (λ () (tally '(1))))))
