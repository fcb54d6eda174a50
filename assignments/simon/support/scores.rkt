#lang racket
;; Checks that hold whatever a Simon's formula for the score is, since other tests judge that.
(require rackunit)
(provide check-falling check-alike best-checker)

;; check-falling : Any ... -> Void
;; checks that the scores of ever worse games get ever lower
(define (check-falling . scores)
  (unless (and (andmap real? scores) (apply > scores))
    (fail (format "from the best game to the worst, the scores are ~e" scores))))

;; check-alike : Any Any String -> Void
;; checks that two games that were played alike have one score
(define (check-alike one other circumstance)
  (unless (and (real? one) (equal? one other))
    (fail (format "a game scores ~e ~a, and ~e otherwise" one circumstance other))))

;; best-checker : [-> Any] [-> Any] -> [Integer -> Void] [-> Void]
;; gives a function to call after each game with what it should score, and one that checks the
;; best score, which may go by those numbers or by the Simon's own
(define (best-checker score best-score)
  (define right '())
  (define own '())
  (define (scored! points)
    (set! right (cons points right))
    (set! own (cons (score) own)))
  (define (check-best)
    (define best (best-score))
    (define telling?
      (and (andmap real? own)
           (>= (length (remove-duplicates own)) (min 2 (length (remove-duplicates right))))))
    (unless (and telling? (equal? best (apply max own)))
      (check-equal? best (apply max right))))
  (values scored! check-best))
