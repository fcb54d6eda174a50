#lang racket
(require rackunit "../support/colors.rkt" "../support/full.rkt" "full-simon.rkt")

;; presses : Natural -> Natural
;; the presses in the first n rounds
(define (presses n) (/ (* n (add1 n)) 2))

(test-case "a game of one round is won or lost by one press"
  (win 1)
  (check-equal? (score) 1)
  (lose 1 1 0)
  (check-equal? (score) -1))

(test-case "a win scores the presses of all its rounds"
  (for ([n '(2 4 5 16)])
    (win n)
    (check-equal? (score) (presses n))))

(test-case "a wrong first press scores minus the presses of all rounds"
  (for ([n '(4 2 7)])
    (lose n 1 0)
    (check-equal? (score) (- (presses n)))))

(test-case "a loss counts the right presses of every round so far"
  (for* ([r (in-range 1 6)] [k r])
    (lose 5 r k)
    (check-equal? (score) (- (* 2 (+ (presses (sub1 r)) k)) 15))))

(test-case "each of the three wrong colors loses, wherever it comes"
  (for* ([repeat 3] [k 3] [choice 3])
    (define seq (reach 4 3))
    (press-right seq k)
    (check-equal? (press (list-ref (others (list-ref seq k)) choice)) 'lose)))

(test-case "the score is that of the last game, be it better or worse"
  (win 3)
  (lose 4 2 1)
  (check-equal? (score) -6)
  (win 2)
  (check-equal? (score) 3)
  (check-equal? (score) 3))

(test-case "the end of a round is not the end of a game"
  (define seq (reach 3 3))
  (check-equal? (score) 'undefined)
  (check-equal? (best-score) 'undefined)
  (check-equal? (finish seq) 'win))

(test-case "during a game, the scores are those from before it"
  (lose 3 2 0)
  (reach 5 1)
  (check-equal? (score) -4)
  (press-right (reach 5 5) 4)
  (check-equal? (score) -4)
  (check-equal? (best-score) -4))

(test-case "an abandoned game has no score"
  (reach 4 4)
  (reach 2 1)
  (check-equal? (score) 'undefined)
  (check-equal? (best-score) 'undefined))

(test-case "nothing of an abandoned game leaks into the next"
  (press-right (reach 5 4) 2)
  (win 2)
  (check-equal? (score) 3)
  (press-right (reach 3 3) 1)
  (lose 4 2 1)
  (check-equal? (score) -6))

(test-case "the best score is the highest so far, even if nobody asks for it"
  (win 2)
  (win 4)
  (lose 3 1 0)
  (win 3)
  (check-equal? (best-score) 10)
  (check-equal? (score) 6)
  (lose 6 6 5)
  (check-equal? (best-score) 19))

(test-case "the best score can be negative or 0"
  (lose 50 1 0)
  (check-equal? (best-score) -1275)
  (lose 3 1 0)
  (lose 4 1 0)
  (check-equal? (best-score) -6)
  (lose 3 3 0)
  (lose 2 1 0)
  (check-equal? (best-score) 0))

(test-case "the colors are random"
  (check-random-colors (for/list ([game 100]) (reach 5 5)))
  (check-no-cycle (reach 24 24)))
