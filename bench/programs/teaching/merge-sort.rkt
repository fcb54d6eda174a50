#lang htdp/isl
;; Sorts records by merging, and by quicksort, and checks that the two agree.
(define-struct entry [name score])
(define (entry-of i) (make-entry (number->string i) (modulo (* i 7919) 100003)))
(define (lower? a b) (< (entry-score a) (entry-score b)))
(define (every-other l)
  (cond [(or (empty? l) (empty? (rest l))) l]
        [else (cons (first l) (every-other (rest (rest l))))]))
(define (merge a b)
  (cond [(empty? a) b]
        [(empty? b) a]
        [(lower? (first a) (first b)) (cons (first a) (merge (rest a) b))]
        [else (cons (first b) (merge a (rest b)))]))
(define (merge-sort l)
  (cond [(or (empty? l) (empty? (rest l))) l]
        [else (merge (merge-sort (every-other l)) (merge-sort (every-other (rest l))))]))
(define (quick-sort l)
  (cond [(empty? l) '()]
        [else (local [(define (below? e) (lower? e (first l)))
                      (define (above? e) (lower? (first l) e))]
                (append (quick-sort (filter below? l)) (list (first l)) (quick-sort (filter above? l))))]))
(define ENTRIES (build-list 100000 entry-of))
(equal? (merge-sort ENTRIES) (quick-sort ENTRIES))
