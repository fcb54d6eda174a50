#lang racket
;; A wrong formula for the score costs marks in problem 1, and none here.
(require rackunit "../support/scores.rkt" "../support/simple.rkt" "simon.rkt")

(define-values (scored! check-best) (best-checker (λ () (score)) (λ () (best-score))))
(define (win! n) (win n) (scored! n))
(define (lose! n k) (lose n k) (scored! (- (* 2 k) n)))

(test-case "a worse game leaves the best score"
  (win! 5)
  (win! 2)
  (check-best)
  (lose! 9 0)
  (check-best))

(test-case "a negative score can be the best"
  (lose! 1001 0)
  (check-best)
  (lose! 5 0)
  (lose! 8 0)
  (check-best)
  (lose! 4 1)
  (check-best))

(test-case "a score of 0 can be the best"
  (lose! 2 1)
  (check-best)
  (lose! 3 0)
  (check-best))

(test-case "a lost game can beat a won game"
  (win! 2)
  (lose! 9 8)
  (check-best))

(test-case "the best score is kept even if nobody asks for it"
  (for-each win! '(1 6 3 4))
  (check-best))

(test-case "the best score follows a long run of games"
  (for ([n '(2 1 3 3 2 7 4 5 10 9)])
    (win! n)
    (check-best)))

(test-case "a game counts only once it is over"
  (for ([n '(3 9)])
    (define before (best-score))
    (define seq (start n))
    (press-all (drop-right seq 1))
    (check-equal? (best-score) before)
    (press (last seq))
    (check-not-equal? (best-score) before)))

(test-case "an abandoned game never counts"
  (win 1)
  (abandon 9 8)
  (define before (best-score))
  (check-pred real? before)
  (start 3)
  (check-equal? (best-score) before))

(test-case "asking for the best score changes neither score"
  (win 4)
  (win 2)
  (define last-score (score))
  (define best (best-score))
  (check-pred real? best)
  (check-equal? (list (score) (best-score)) (list last-score best)))
