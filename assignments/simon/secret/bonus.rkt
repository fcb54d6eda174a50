#lang racket
(require rackunit "../support/colors.rkt" "../support/immutable.rkt")

(define (colors-of n)
  (define-values (seq press) (start n))
  seq)

(test-case "a game has as many colors as its size"
  (for ([n '(1 2 40)])
    (check-colors (colors-of n) n)))

(test-case "a win scores the size of the game"
  (for ([n '(1 2 5 10 110)])
    (check-equal? (second (win n)) n)))

(test-case "each of the three wrong colors loses, wherever it comes"
  (for* ([repeat 4] [k 3] [choice 3])
    (check-equal? (first (lose 3 k choice)) 'lose)))

(test-case "a loss counts the right presses, and not the wrong one"
  (for* ([n '(1 2 4 7)] [k n])
    (check-equal? (second (lose n k)) (- (* 2 k) n) (format "after ~a of ~a presses" k n))))

(test-case "an old press function answers as it did before"
  (define-values (seq press) (start 4))
  (define halfway (past press (take seq 2)))
  (define (endings)
    (list (past halfway (mistaken (drop seq 2) 0 0))
          (past halfway (mistaken (drop seq 2) 1 0))
          (past press (mistaken seq 0 0))))
  (define at-first (endings))
  (past halfway (drop seq 2))
  (check-equal? (endings) at-first))

(test-case "two games do not disturb each other"
  (define alone (list (lose 3 2) (lose 5 4)))
  (define-values (seq1 press1) (start 3))
  (define begun (past press1 (take seq1 1)))
  (define-values (seq2 press2) (start 5))
  (check-equal? (list (past begun (mistaken (rest seq1) 1 0)) (past press2 (mistaken seq2 4 0)))
                alone))

(test-case "the colors are random"
  (check-no-cycle (colors-of 40))
  (check-random-colors (for/list ([game 100]) (colors-of 6))))
