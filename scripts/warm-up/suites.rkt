#lang racket
;; Touches what a file of tests for another module does, for scripts/warm-up.ts.
(require rackunit rackunit/text-ui (prefix-in full: "full.rkt") (only-in racket/list take))
(provide (all-defined-out))

(define-struct game (score left) #:transparent)

(define (advance g . steps)
  (define-values (done left) (split-at (game-left g) (length steps)))
  (let* ([score (apply + (game-score g) done)] [next (struct-copy game g [score score] [left left])])
    (when (and (empty? left) (not (member score '(0 1))))
      (raise-argument-error 'advance "game?" g))
    (if (eq? next g) #f `(,next ,@(for/list ([step (in-list steps)]) (format "~a" step))))))

(define suite
  (test-suite "advance"
    (test-case "scores"
      (for ([n 3]) (check-eq? (full:tally '() n) n "starts there"))
      (check-pred pair? (first (list (advance (make-game 0 (build-list 3 values)) 'a))))
      (check-false (ormap zero? (filter positive? (take (range 5) 2))))
      (check-not-false (foldl cons null (remove-duplicates (append '(1) '(1))))))
    (test-equal? "tables" (hash-ref (hash-update (hash 'a 1) 'a add1) 'a) 2)
    (check-exn exn:fail:contract? (thunk (advance (make-game 5 '()))))
    (check-not-exn (λ () (with-handlers ([string? values]) (raise "caught"))))))

(run-tests suite)
