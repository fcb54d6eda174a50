#lang racket
;; Improves a grid of letters by hill climbing so that many words can be traced through it.

(define side 4)
(define alphabet "aabcdeeghilmnoprsstu")

(define seed 1972)
(define (pick! choices)
  (set! seed (remainder (* seed 48271) 2147483647))
  (sequence-ref choices (remainder seed (sequence-length choices))))

;; The dictionary is an invented language of one-syllable words.
(define dictionary
  (map string-append*
       (cartesian-product
        (string-split "b bl br c ch cl d dr g gr h l m n p pl r s sh sp st t th tr")
        (string-split "a e i o u ai ea ou")
        (string-split "b ch d g l ld m mp n nd nt p r rn rt sh st t")
        '("" "s" "ed" "er"))))

(struct trie ([word #:mutable] children))

(define (empty-trie) (trie #f (make-hasheqv)))

(define (trie-add! root word)
  (define end
    (for/fold ([node root]) ([letter (in-string word)])
      (hash-ref! (trie-children node) letter empty-trie)))
  (set-trie-word! end word))

(define lexicon (empty-trie))
(for-each (curry trie-add! lexicon) dictionary)

(define neighbours
  (for*/vector ([row side] [col side])
    (for*/list ([r (in-range (max 0 (sub1 row)) (min side (+ row 2)))]
                [c (in-range (max 0 (sub1 col)) (min side (+ col 2)))]
                #:unless (and (= r row) (= c col)))
      (+ (* r side) c))))

;; The set of words spelled by paths that use no cell twice.
(define (words-in grid)
  (define found (mutable-set))
  (define (explore cell node used)
    (define child (hash-ref (trie-children node) (string-ref grid cell) #f))
    (when child
      (when (trie-word child)
        (set-add! found (trie-word child)))
      (for ([next (vector-ref neighbours cell)] #:unless (memv next used))
        (explore next child (cons cell used)))))
  (for ([cell (string-length grid)])
    (explore cell lexicon '()))
  found)

(define (score grid)
  (for/sum ([word (in-set (words-in grid))])
    (case (string-length word)
      [(3 4) 1]
      [(5) 2]
      [(6) 3]
      [else 5])))

(define (mutate grid)
  (define copy (string-copy grid))
  (string-set! copy (pick! (range (sqr side))) (pick! alphabet))
  copy)

(define (climb start steps)
  (for/fold ([best start] [best-score (score start)]) ([_ steps])
    (define trial (mutate best))
    (define trial-score (score trial))
    (if (>= trial-score best-score)
        (values trial trial-score)
        (values best best-score))))

(for ([_ 4])
  (define-values (grid points)
    (climb (build-string (sqr side) (lambda (_) (pick! alphabet))) 600))
  (define words (sort (set->list (words-in grid)) string<?))
  (printf "~a scores ~a with ~a words, such as ~a\n"
          (string-join (regexp-match* #px".{4}" grid) "/")
          points (length words) (argmax string-length words)))
