#lang racket
(require rackunit "../support/colors.rkt" "../support/simple.rkt" "simon.rkt")

(test-case "a win scores the size of the game"
  (for ([n '(1 2 4 5 10 110)])
    (win n)
    (check-equal? (score) n)))

(test-case "a wrong first press scores minus the size"
  (for ([n '(5 1 2 12)])
    (lose n 0)
    (check-equal? (score) (- n))))

(test-case "a loss counts the right presses, and not the wrong one"
  (for* ([n '(4 7)] [k n])
    (lose n k)
    (check-equal? (score) (- (* 2 k) n))))

(test-case "each of the three wrong colors loses, wherever it comes"
  (for* ([repeat 4] [k 3] [choice 3])
    (define seq (start 3))
    (press-right seq k)
    (check-equal? (press (list-ref (others (list-ref seq k)) choice)) 'lose)))

(test-case "the score is that of the last game, be it better or worse"
  (win 4)
  (lose 6 1)
  (check-equal? (score) -4)
  (win 2)
  (check-equal? (score) 2)
  (lose 2 1)
  (check-equal? (score) 0))

(test-case "asking for the score does not change it"
  (lose 5 4)
  (check-equal? (score) 3)
  (check-equal? (score) 3))

(test-case "there is no score during the first game"
  (define seq (start 3))
  (check-equal? (score) 'undefined)
  (press-right seq 2)
  (check-equal? (score) 'undefined)
  (check-equal? (press (last seq)) 'win))

(test-case "during a game, the score is that of the game before"
  (lose 5 1)
  (define seq (start 4))
  (check-equal? (score) -3)
  (press-right seq 3)
  (check-equal? (score) -3)
  (check-equal? (press (last seq)) 'win)
  (check-equal? (score) 4))

(test-case "an abandoned game has no score"
  (press-right (start 4) 2)
  (start 3)
  (check-equal? (score) 'undefined)
  (win 2)
  (press-right (start 5) 4)
  (start 3)
  (check-equal? (score) 2))

(test-case "nothing of an abandoned game leaks into the next"
  (press-right (start 6) 4)
  (win 2)
  (check-equal? (score) 2)
  (press-right (start 3) 2)
  (lose 5 1)
  (check-equal? (score) -3))

(test-case "the colors are random"
  (check-random-colors (for/list ([game 100]) (start 6)))
  (check-no-cycle (start 40)))
