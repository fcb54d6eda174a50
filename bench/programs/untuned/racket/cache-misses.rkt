#lang racket
;; Counts the cache misses caused by three ways of ordering a matrix multiplication.

(define line-bytes 64)
(define number-bytes 8)

;; Each slot holds the tag of a memory line and the time when it was last used.
(struct cache (sets ways tags stamps [clock #:mutable] [misses #:mutable]))

(define (make-cache #:kilobytes kilobytes #:ways ways)
  (define slots (quotient (* 1024 kilobytes) line-bytes))
  (cache (quotient slots ways) ways (make-vector slots -1) (make-vector slots 0) 0 0))

(define (find-slot c start tag)
  (for/first ([slot (in-range start (+ start (cache-ways c)))]
              #:when (= (vector-ref (cache-tags c) slot) tag))
    slot))

(define (oldest-slot c start)
  (argmin (lambda (slot) (vector-ref (cache-stamps c) slot))
          (range start (+ start (cache-ways c)))))

;; Looks for an address in each level in turn, loading it wherever it is missing.
(define (access! levels address)
  (unless (null? levels)
    (define c (car levels))
    (define-values (tag index)
      (quotient/remainder (quotient address line-bytes) (cache-sets c)))
    (define start (* index (cache-ways c)))
    (define hit (find-slot c start tag))
    (define slot (or hit (oldest-slot c start)))
    (set-cache-clock! c (add1 (cache-clock c)))
    (vector-set! (cache-stamps c) slot (cache-clock c))
    (unless hit
      (vector-set! (cache-tags c) slot tag)
      (set-cache-misses! c (add1 (cache-misses c)))
      (access! (cdr levels) address))))

(define-syntax-rule (for-indices (index ...) limit body ...)
  (for* ([index (in-range limit)] ...) body ...))

(define (textbook-order n visit)
  (for-indices (i j k) n
    (visit i j k)))

(define (row-order n visit)
  (for-indices (i k j) n
    (visit i j k)))

(define ((tiled-order tile) n visit)
  (for-indices (ti tj tk) (quotient n tile)
    (for-indices (i j k) tile
      (visit (+ (* ti tile) i) (+ (* tj tile) j) (+ (* tk tile) k)))))

(define (measure order n)
  (define levels
    (list (make-cache #:kilobytes 8 #:ways 4) (make-cache #:kilobytes 64 #:ways 8)))
  (define (touch! matrix row col)
    (access! levels (* number-bytes (+ (* matrix n n) (* row n) col))))
  (order n (lambda (i j k)
             (touch! 0 i k)
             (touch! 1 k j)
             (touch! 2 i j)))
  (map cache-misses levels))

(for ([name '("textbook" "by rows" "tiled")]
      [order (list textbook-order row-order (tiled-order 12))])
  (match-define (list near far) (measure order 108))
  (displayln (~a (~a name #:min-width 9)
                 " level 1:" (~a near #:min-width 9 #:align 'right)
                 " level 2:" (~a far #:min-width 9 #:align 'right))))
