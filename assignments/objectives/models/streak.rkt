#lang racket
;; The right streaks. Students can read this, so it is not their function mended.
(provide longest-streak)

(define (longest-streak games)
  (for/fold ([most 0]) ([start (in-range (length games))])
    (max most (length (takef (drop games start) values)))))
