#lang racket
;; A test plays more than one game only if it must, and knows the formula only if it names a score.
(require rackunit "../support/colors.rkt" "../support/full.rkt" "../support/scores.rkt"
         "full-simon.rkt")

(define-values (scored! check-best) (best-checker (λ () (score)) (λ () (best-score))))
(define (win! n) (win n) (scored! (presses n)))
(define (lose! n r k)
  (lose n r k)
  (scored! (- (* 2 (+ (presses (sub1 r)) k)) (presses n))))

(test-case "a right press within a round is answered ok"
  (check-equal? (press-all (first-few (reach 6 4) 3)) '(ok ok ok)))

(test-case "the game is won at the end of its last round"
  (define-values (rounds answer) (play 4))
  (check-equal? answer 'win)
  (check-equal? (length rounds) 4 "the number of rounds"))

(test-case "a game of one round is won by one press"
  (check-equal? (press-all (reach 1 1)) '(win)))

(test-case "each of the three wrong colors loses, wherever it comes"
  (for* ([repeat 4] [k 3] [choice 3])
    (check-equal? (lose 12 3 k choice) 'lose)))

(test-case "a win scores the presses of all its rounds"
  (win 16)
  (check-equal? (score) 136))

(test-case "a wrong first press scores minus the presses of all rounds"
  (lose 7 1 0)
  (check-equal? (score) -28))

(test-case "a loss counts the right presses of every round so far"
  (lose 6 4 2)
  (check-equal? (score) -5))

(test-case "a loss at the very last press scores 2 less than a win"
  (lose 4 4 3)
  (check-equal? (score) 8))

(test-case "the score is that of the last game, be it better or worse"
  (define middling (begin (win 3) (score)))
  (define bad (begin (lose 6 2 1) (score)))
  (define good (begin (win 8) (score)))
  (check-falling good middling bad))

(test-case "nothing of a finished game leaks into the next"
  (define fresh (begin (lose 5 3 1) (score)))
  (check-alike (begin (lose 5 3 1) (score)) fresh "after a loss")
  (win 3)
  (check-alike (begin (lose 5 3 1) (score)) fresh "after a win"))

(test-case "asking for the scores does not change them"
  (win 3)
  (define answers (list (score) (best-score)))
  (check-pred real? (first answers))
  (check-equal? (list (score) (best-score)) answers))

(test-case "the scores change when a game ends, and not when it starts or a round ends"
  (for ([n '(4 7)])
    (define before (list (score) (best-score)))
    (define seq (reach n (sub1 n)))
    (press-all (drop-right seq 1))
    (check-equal? (list (score) (best-score)) before)
    (define next (press (last seq)))
    (when (list? next) (press-all next))
    (check-not-equal? (score) (first before))))

(test-case "an abandoned game has no score"
  (win 2)
  (abandon 9 8 2)
  (define before (list (score) (best-score)))
  (check-pred real? (first before))
  (reach 2 1)
  (check-equal? (list (score) (best-score)) before))

(test-case "nothing of an abandoned game leaks into the next"
  (abandon 6 4 2)
  (define sizes (map length (win 3)))
  (define after-abandoning (score))
  (check-equal? sizes (map length (win 3)) "the sizes of the rounds")
  (unless (equal? after-abandoning 6)
    (check-alike after-abandoning (score) "after an abandoned one")))

(test-case "the best score is the highest so far, even if nobody asks for it"
  (for-each win! '(2 4 3))
  (check-best))

(test-case "a lost game can have the best score"
  (win! 2)
  (lose! 7 6 5)
  (check-best))

(test-case "the best score can be negative or 0"
  (lose! 50 1 0)
  (check-best)
  (lose! 3 1 0)
  (lose! 4 1 0)
  (check-best)
  (lose! 4 3 2)
  (lose! 2 1 0)
  (check-best))

(test-case "the colors are random"
  (check-no-cycle (last (win 25)))
  (check-random-colors (for/list ([game 100]) (last (win 6)))))
