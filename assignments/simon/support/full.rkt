#lang racket
;; Plays full Simon, checking each answer on the way.
(require rackunit "colors.rkt" "full-simon.rkt")
(provide reach press-right finish win lose)

;; press-right : [List-of Color] Natural -> Void
;; makes the first k presses of a round that has more
(define (press-right seq k)
  (for ([color (take seq k)])
    (check-ok (press color))))

;; finish : [List-of Color] -> Any
;; plays a whole round, and gives the last answer
(define (finish seq)
  (define answer (press (car seq)))
  (cond [(null? (cdr seq)) answer]
        [else (check-ok answer)
              (finish (cdr seq))]))

;; reach : Natural Natural -> [List-of Color]
;; starts a game of n rounds, plays up to round r, and gives that round's sequence
(define (reach n r)
  (define opening (full-simon n))
  (check-colors opening 1)
  (for/fold ([seq opening]) ([size (in-range 2 (add1 r))])
    (define next (finish seq))
    (unless (extends? next seq)
      (check-colors next size)
      (fail (format "the round ~e does not start with the round before it, ~e" next seq)))
    next))

;; extends? : Any [List-of Color] -> Boolean
;; is next just seq and one more color?
(define (extends? next seq)
  (and (pair? next)
       (if (null? seq)
           (and (color? (car next)) (null? (cdr next)))
           (and (eq? (car next) (car seq)) (extends? (cdr next) (cdr seq))))))

;; win : Natural -> [List-of Color]
;; wins a game of n rounds, and gives its last sequence
(define (win n)
  (define seq (reach n n))
  (check-equal? (finish seq) 'win)
  seq)

;; lose : Natural Natural Natural -> Void
;; loses a game of n rounds in round r, after k right presses in that round
(define (lose n r k)
  (define seq (reach n r))
  (press-right seq k)
  (check-equal? (press (wrong (list-ref seq k))) 'lose))
