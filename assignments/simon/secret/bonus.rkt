#lang racket
(require rackunit "../support/colors.rkt" "../support/immutable.rkt")

(test-case "a win scores the size of the game"
  (for ([n '(1 2 5 10 110)])
    (define-values (seq press) (start n))
    (check-press press (drop-right seq 1) (last seq) (list 'win n))))

(test-case "each wrong color loses, with the score of the right presses"
  (for ([n '(1 2 4 7)])
    (define-values (seq press) (start n))
    (for* ([k n] [color (others (list-ref seq k))])
      (check-press press (take seq k) color (list 'lose (- (* 2 k) n))))))

(test-case "an old press function answers as it did before"
  (define-values (seq press) (start 4))
  (define halfway (past press (take seq 2)))
  (for ([repeat 2])
    (check-press halfway (list (third seq)) (fourth seq) '(win 4))
    (check-press halfway '() (wrong (third seq)) '(lose 0))
    (check-press press '() (wrong (first seq)) '(lose -4))))

(test-case "two games do not disturb each other"
  (define-values (seq1 press1) (start 3))
  (define begun (past press1 (take seq1 1)))
  (define-values (seq2 press2) (start 5))
  (check-press begun (list (second seq1)) (third seq1) '(win 3))
  (check-press press2 (take seq2 4) (fifth seq2) '(win 5)))

(test-case "the colors are random"
  (check-random-colors
   (for/list ([game 100])
     (define-values (seq press) (start 6))
     seq))
  (define-values (seq press) (start 40))
  (check-no-cycle seq))
