#lang racket
;; Counts the words of a generated text, finds its anagrams and sorts them.
(define (next s) (modulo (* s 48271) 2147483647))

(define (word seed)
  (list->string
   (let loop ([s seed] [left (+ 2 (modulo seed 4))])
     (if (zero? left)
         '()
         (cons (string-ref "etaoinshrdlu" (modulo s 12)) (loop (quotient s 12) (sub1 left)))))))

(define (line seed)
  (for/fold ([words '()] [s seed] #:result (string-join words " ")) ([_ 10])
    (values (cons (if (zero? (modulo s 7)) (string-upcase (word s)) (word s)) words) (next s))))

(define counts (make-hash))
(for* ([i (in-range 1 40001)]
       [w (string-split (line (next (* i 7919))))])
  (hash-update! counts (string-downcase w) add1 0))

(define (more-common? a b)
  (or (> (cdr a) (cdr b)) (and (= (cdr a) (cdr b)) (string<? (car a) (car b)))))
(define ranked (sort (hash->list counts) more-common?))

(define (letters w) (list->string (sort (string->list w) char<?)))
(define anagrams (group-by letters (map car ranked)))

(for ([entry (take ranked 5)] [place (in-naturals 1)])
  (printf "~a. ~a ~a\n" place (~a (car entry) #:min-width 6) (cdr entry)))
(length anagrams)
(string-length (apply string-append (map (λ (entry) (format "~a=~a;" (car entry) (cdr entry))) ranked)))
(first (sort (argmax length anagrams) string<?))
