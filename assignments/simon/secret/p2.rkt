#lang racket
(require rackunit "../support/simple.rkt" "simon.rkt")

(test-case "a worse game leaves the best score"
  (win 5)
  (win 2)
  (check-equal? (best-score) 5)
  (lose 4 0)
  (check-equal? (best-score) 5))

(test-case "a negative score can be the best"
  (lose 5 0)
  (check-equal? (best-score) -5)
  (lose 8 0)
  (check-equal? (best-score) -5)
  (lose 4 1)
  (check-equal? (best-score) -2))

(test-case "a very low score can be the best"
  (lose 1001 0)
  (check-equal? (best-score) -1001))

(test-case "a score of 0 can be the best"
  (lose 2 1)
  (check-equal? (best-score) 0)
  (lose 3 0)
  (check-equal? (best-score) 0))

(test-case "a lost game can beat a won game"
  (win 2)
  (lose 9 8)
  (check-equal? (best-score) 7))

(test-case "the best score is kept even if nobody asks for it"
  (win 1)
  (win 6)
  (lose 3 1)
  (win 3)
  (win 4)
  (check-equal? (best-score) 6))

(test-case "the best score follows a long run of games"
  (for ([n '(2 1 3 3 2 7 4 5 10 9)] [best '(2 2 3 3 3 7 7 7 10 10)])
    (win n)
    (check-equal? (best-score) best)))

(test-case "a game counts only once it is over"
  (press-right (start 9) 8)
  (check-equal? (best-score) 'undefined)
  (win 2)
  (press-right (start 9) 8)
  (check-equal? (best-score) 2))

(test-case "an abandoned game never counts"
  (press-right (start 9) 8)
  (lose 3 0)
  (check-equal? (best-score) -3))

(test-case "the best score and the last score are kept apart"
  (win 4)
  (lose 3 1)
  (check-equal? (best-score) 4)
  (check-equal? (score) -1)
  (check-equal? (best-score) 4))
