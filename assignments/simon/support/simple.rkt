#lang racket
;; Plays Simple Simon, checking each answer on the way.
(require rackunit "colors.rkt" "simon.rkt")
(provide start press-right win lose)

;; start : Natural -> [List-of Color]
(define (start n)
  (define seq (simple-simon n))
  (check-colors seq n)
  seq)

;; press-right : [List-of Color] Natural -> Void
;; makes the first k presses of seq, which has more
(define (press-right seq k)
  (for ([color (take seq k)])
    (check-ok (press color))))

;; win : Natural -> Void
;; wins a game of size n, which scores n
(define (win n)
  (define seq (start n))
  (press-right seq (sub1 n))
  (check-equal? (press (last seq)) 'win))

;; lose : Natural Natural -> Void
;; loses a game of size n after k right presses, which scores 2k - n
(define (lose n k)
  (define seq (start n))
  (press-right seq k)
  (check-equal? (press (wrong (list-ref seq k))) 'lose))
