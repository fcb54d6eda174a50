#lang racket
;; What every kind of Simon must get right about its colors.
(require rackunit)
(provide playable first-few mistaken check-colors check-random-colors check-no-cycle)

(define COLORS '(red blue green yellow))

;; color? : Any -> Boolean
(define (color? c) (and (memq c COLORS) #t))

;; playable : Any -> [List-of Color]
;; seq, without which no test can go on
(define (playable seq)
  (unless (and (pair? seq) (list? seq))
    (fail (format "expected a list of colors to press, but got ~e" seq)))
  seq)

;; first-few : [List-of Color] Natural -> [List-of Color]
;; the first k colors of seq, but never all of them
(define (first-few seq k) (take seq (min k (sub1 (length seq)))))

;; mistaken : [List-of Color] Natural Natural -> [List-of Color]
;; the first k colors of seq, and then the wrong one that choice picks
(define (mistaken seq k choice)
  (define right (first-few seq k))
  (define others (remove (list-ref seq (length right)) COLORS))
  (append right (list (list-ref others choice))))

;; check-colors : Any Natural -> Void
;; checks that seq is a list of n colors
(define (check-colors seq n)
  (unless (and (list? seq) (= (length seq) n) (andmap color? seq))
    (fail (format "expected a list of ~a colors, but got ~e" n seq))))

;; check-random-colors : [List-of [List-of Color]] -> Void
;; checks that the sequences, 100 of at least 5 colors each, look uniform and independent;
;; fair colors fail this less than once in a million tries
(define (check-random-colors games)
  (define size (apply min (map length games)))
  (define seqs (for/list ([seq games]) (take-right seq size)))
  (define all (append* seqs))
  (define even-share (/ (length all) 4))
  (define counts (for/list ([color COLORS]) (count (lambda (c) (eq? c color)) all)))
  (define chi-squared (/ (for/sum ([found counts]) (sqr (- found even-share))) even-share))
  (when (> chi-squared 32)
    (fail (format "the colors ~a came up ~a times, which is far from even" COLORS counts)))
  (for ([place size])
    (check-place seqs place))
  (for* ([color COLORS] [next COLORS])
    (unless (ormap (lambda (seq) (has-run? seq (list color next))) seqs)
      (fail (format "~a never follows ~a" next color))))
  (unless (for*/or ([color COLORS] [seq seqs]) (has-run? seq (list color color color)))
    (fail "no color ever comes three times in a row"))
  (when (< (length (remove-duplicates seqs)) (* 3/4 (length seqs)))
    (fail "the same sequences come up again and again")))

;; check-place : [List-of [List-of Color]] Natural -> Void
;; checks that any color can come at this place, and that it is not settled by an earlier one
(define (check-place seqs place)
  (for ([color COLORS])
    (unless (for/or ([seq seqs]) (eq? (list-ref seq place) color))
      (fail (format "color number ~a is never ~a" (add1 place) color))))
  (for ([earlier place])
    (when (for/and ([seq seqs]) (eq? (list-ref seq place) (list-ref seq earlier)))
      (fail (format "colors number ~a and ~a are always the same" (add1 earlier) (add1 place))))))

;; check-no-cycle : [List-of Color] -> Void
;; checks that seq, of at least 24 colors, is not a short run over and over
(define (check-no-cycle seq)
  (for ([period (in-range 1 (add1 (quotient (length seq) 2)))])
    (when (starts-with? seq (list-tail seq period))
      (fail (format "the colors repeat after every ~a" period)))))

;; has-run? : [List-of Color] [List-of Color] -> Boolean
(define (has-run? seq run)
  (and (pair? seq) (or (starts-with? seq run) (has-run? (cdr seq) run))))

(define (starts-with? seq run)
  (or (null? run)
      (and (pair? seq) (eq? (car seq) (car run)) (starts-with? (cdr seq) (cdr run)))))
