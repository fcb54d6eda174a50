#lang racket
;; Counts ranked ballots under four voting rules and reports how often the rules agree.

(define candidates '(alder birch cedar elm hazel maple))

(define seed 1789)
(define (next-int! n)
  (set! seed (modulo (* seed 16807) 2147483647))
  (modulo seed n))

(define (next-opinion!)
  (list (next-int! 100) (next-int! 100)))

(define (disagreement a b)
  (apply + (map (compose abs -) a b)))

;; Each voter ranks the candidates from the nearest in opinion to the farthest.
(define (make-ballots voters)
  (define platforms
    (for/hasheq ([c candidates])
      (values c (next-opinion!))))
  (for/list ([_ voters])
    (define opinion (next-opinion!))
    (sort candidates < #:key (lambda (c) (disagreement opinion (hash-ref platforms c))))))

(define (first-choices ballots)
  (for/fold ([tally (hasheq)]) ([ballot ballots])
    (hash-update tally (first ballot) add1 0)))

(define (plurality ballots)
  (define tally (first-choices ballots))
  (argmax (lambda (c) (hash-ref tally c 0)) candidates))

(define (borda ballots)
  (argmin (lambda (c) (for/sum ([ballot ballots]) (index-of ballot c)))
          candidates))

(define (instant-runoff ballots [standing candidates])
  (match standing
    [(list winner) winner]
    [_ (define tally (first-choices ballots))
       (define loser (argmin (lambda (c) (hash-ref tally c 0)) standing))
       (instant-runoff (map (curry remq loser) ballots) (remq loser standing))]))

;; The candidate who beats every other one head to head, or #f if there is none.
(define (condorcet ballots)
  (define (beats? a b)
    (> (* 2 (count (lambda (ballot) (memq b (memq a ballot))) ballots))
       (length ballots)))
  (for/first ([a candidates]
              #:when (andmap (curry beats? a) (remq a candidates)))
    a))

(define rules
  `(("plurality" . ,plurality) ("Borda" . ,borda) ("instant runoff" . ,instant-runoff)))

(define election-count 900)
(define agreements (make-hash))

(define undecided
  (for/sum ([_ election-count])
    (define ballots (make-ballots 301))
    (define favourite (condorcet ballots))
    (for ([(name rule) (in-dict rules)]
          #:when (eq? (rule ballots) favourite))
      (hash-update! agreements name add1 0))
    (if favourite 0 1)))

(printf "~a elections, ~a without a Condorcet winner\n" election-count undecided)
(for ([name (map car rules)])
  (printf "~a chose the Condorcet winner ~a times\n" name (hash-ref agreements name 0)))
