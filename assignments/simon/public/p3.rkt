#lang racket
(require rackunit "../support/colors.rkt" "../support/full.rkt" "../support/scores.rkt"
         "full-simon.rkt")

(define-values (scored! check-best) (best-checker (λ () (score)) (λ () (best-score))))

(test-case "there are no scores before the first game"
  (check-equal? (score) 'undefined)
  (check-equal? (best-score) 'undefined))

(test-case "each round adds one color to the round before"
  (define rounds (win 8))
  (check-pred pair? (rest rounds) "there is a second round")
  (for ([seq rounds] [before (cons '() rounds)] [size (in-naturals 1)])
    (check-colors seq size)
    (unless (equal? (drop-right seq 1) before)
      (fail (format "the round ~e does not start with the round before it, ~e" seq before)))))

(test-case "a win of three rounds scores 6"
  (win 3)
  (check-equal? (score) 6))

(test-case "a better game raises the best score"
  (for ([n '(2 3)])
    (win n)
    (scored! (presses n))
    (check-best)))
