#lang racket
;; A test plays more than one game only if it must, and knows the formula only if it names a score.
(require rackunit "../support/colors.rkt" "../support/scores.rkt" "../support/simple.rkt"
         "simon.rkt")

(test-case "a game has as many colors as its size"
  (check-colors (start 40) 40))

(test-case "a game of size 1 is won by one press"
  (check-equal? (win 1) '(win)))

(test-case "each of the three wrong colors loses, wherever it comes"
  (for* ([repeat 4] [k 3] [choice 3])
    (check-equal? (lose 3 k choice) 'lose)))

(test-case "a win at size 1 scores 1"
  (win 1)
  (check-equal? (score) 1))

(test-case "a win at size 110 scores 110"
  (win 110)
  (check-equal? (score) 110))

(test-case "a wrong first press scores minus the size"
  (lose 5 0)
  (check-equal? (score) -5))

(test-case "a loss counts the right presses, and not the wrong one"
  (lose 12 5)
  (check-equal? (score) -2))

(test-case "a loss halfway through scores 0"
  (lose 4 2)
  (check-equal? (score) 0))

(test-case "the score is that of the last game, be it better or worse"
  (define middling (begin (win 3) (score)))
  (define bad (begin (lose 6 1) (score)))
  (define good (begin (win 9) (score)))
  (check-falling good middling bad))

(test-case "nothing of a finished game leaks into the next"
  (define fresh (begin (lose 5 4) (score)))
  (check-alike (begin (lose 5 4) (score)) fresh "after a loss")
  (win 4)
  (check-alike (begin (lose 5 4) (score)) fresh "after a win"))

(test-case "asking for the score does not change it"
  (win 4)
  (define answer (score))
  (check-pred real? answer)
  (check-equal? (score) answer))

(test-case "the score changes only when a game ends"
  (for ([n '(3 8)])
    (define before (score))
    (define seq (start n))
    (check-equal? (score) before)
    (press-all (drop-right seq 1))
    (check-equal? (score) before)
    (press (last seq))
    (check-not-equal? (score) before)))

(test-case "an abandoned game has no score"
  (win 2)
  (abandon 9 4)
  (define before (score))
  (check-pred real? before)
  (start 3)
  (check-equal? (score) before))

(test-case "nothing of an abandoned game leaks into the next"
  (abandon 6 4)
  (define seq (start 2))
  (press-all seq)
  (define after-abandoning (score))
  (check-equal? (length seq) (length (win 2)) "the number of colors")
  (unless (equal? after-abandoning 2)
    (check-alike after-abandoning (score) "after an abandoned one")))

(test-case "the colors are random"
  (define (colors-of n)
    (define seq (start n))
    (press-all seq)
    seq)
  (check-no-cycle (colors-of 40))
  (check-random-colors (for/list ([game 100]) (colors-of 6))))
