#lang racket
;; (timed name expression) prints the name and the nanoseconds that one evaluation takes.
(provide timed)

(define ROUND-MS 2)
(define ROUNDS 16)

;; Results are kept here, so that neither compiler can leave the work out.
(define sink (box #f))

(define-syntax-rule (timed name expression)
  (report name
          (λ (count)
            (let loop ([left count])
              (unless (zero? left)
                (set-box! sink expression)
                (loop (sub1 left)))))))

(define (milliseconds repeat count)
  (define start (current-inexact-milliseconds))
  (repeat count)
  (- (current-inexact-milliseconds) start))

;; The best round counts. A round that ends too soon is made longer, and does not count.
(define (nanoseconds repeat)
  (let loop ([count 1] [rounds ROUNDS] [best +inf.0])
    (define taken (milliseconds repeat count))
    (cond [(< taken ROUND-MS) (loop (* 2 count) rounds best)]
          [(zero? rounds) best]
          [else (loop count (sub1 rounds) (min best (/ (* 1e6 taken) count)))])))

(define (report name repeat)
  (with-handlers ([(λ (raised) #t) void])
    (define figure
      (parameterize ([current-output-port (open-output-nowhere)])
        (nanoseconds repeat)))
    (printf "~a\t~a\n" name figure)))
