#lang racket
;; Common ways of using the library, on data of an everyday size.
(require "timer.rkt")

;; A variable that is assigned to is no constant for either compiler.
(define-syntax-rule (define-data [name value] ...)
  (begin (begin (define name value) (set! name name)) ...))

(struct point (x y) #:transparent)
(struct point3 point (z) #:transparent)
(struct counter ([count #:mutable]))
(define/contract (checked-add a b) (-> integer? integer? integer?) (+ a b))
(define/contract (checked-sum items) (-> (listof number?) number?) (foldl + 0 items))
(define (greet name [greeting 1] #:times [times 2]) (+ name greeting times))
(define (sum-all . items) (if (null? items) 0 (car items)))
(define either (case-lambda [(a) a] [(a b) b]))
(define (two a) (values a a))
(define depth (make-parameter 0))
(define account%
  (class object%
    (super-new)
    (init-field [balance 0])
    (define/public (deposit amount) (set! balance (+ balance amount)) balance)))

(define-data
  [n 37] [x 2.5] [big (expt 7 60)]
  [short '(3 1 2)]
  [numbers (for/list ([i 100]) (modulo (* i 37) 101))]
  [floats (map exact->inexact numbers)]
  [words (for/list ([i numbers]) (format "word~a" i))]
  [symbols (map string->symbol words)]
  [sentence (string-join words)]
  [word "elephant"] [letter #\e] [name 'word37]
  [chars (string->list word)]
  [pairs (map cons symbols numbers)]
  [nested (for/list ([i 10]) (range i))]
  [items (list->vector numbers)]
  [p (point 1 2)] [p3 (point3 1 2 3)] [c (counter 0)]
  [points (map point numbers numbers)]
  [by-number (for/hash ([i numbers]) (values i i))]
  [by-symbol (for/hash ([s symbols] [i numbers]) (values s i))]
  [by-word (make-hash (map cons words numbers))]
  [by-point (make-hash (map cons points numbers))]
  [by-pair (for/hash ([i numbers]) (values (cons i i) i))]
  [number-set (list->set numbers)]
  [greeter greet] [plus +] [increment add1]
  [account (new account%)])

(define-syntax-rule (time-each expression ...)
  (begin (timed (~s 'expression) expression) ...))

(time-each
 ;; Calls
 (apply + 1 short) (apply + numbers) (apply max numbers) (apply append nested)
 (apply string-append words) (apply map list (list numbers numbers))
 (checked-add n n) (checked-sum numbers) (greet n #:times n) (greeter n) (greeter n #:times n)
 (apply sum-all short) (either n) (plus n n n) (increment n) ((curry + n) n) ((compose add1 sub1) n)
 (let-values ([(a b) (two n)]) a) (call-with-values (λ () (two n)) +)
 (let-values ([(q r) (quotient/remainder n 7)]) q)
 ;; Control
 (let/ec return (return n)) (call/cc (λ (k) (k n)))
 (with-handlers ([exn:fail? void]) n) (with-handlers ([exn:fail? void]) (error 'it "failed: ~a" n))
 (with-handlers ([number? values]) (raise n))
 (parameterize ([depth n]) (depth)) (force (delay n))
 (case name [(a b) 1] [(c d) 2] [(word37) 3] [else 4])
 (match short [(list a b) 0] [(list a b c) a]) (match numbers [(list a more ...) more])
 (match p3 [(point a b) a]) (match pairs [`((,key . ,value) . ,_) value])
 (match word ["ant" 1] [(? number?) 2] [(regexp #rx"^e") 3])
 ;; Lists
 (map add1 short) (map (λ (i) (* i n)) numbers) (map + numbers numbers) (filter even? numbers)
 (foldl + 0 numbers) (foldr cons '() numbers) (foldl (λ (a b sum) (+ a b sum)) 0 numbers numbers)
 (for-each void numbers) (andmap number? numbers) (ormap string? numbers) (count odd? numbers)
 (append numbers short) (append short short) (reverse numbers) (length numbers) (length short)
 (list-ref numbers n) (last numbers) (take numbers n) (drop numbers n) (list-set numbers n 0)
 (member n numbers) (member "word64" words) (memq 'word64 symbols) (assoc 'word64 pairs)
 (assq 'word64 pairs) (index-of numbers 64) (remove 64 numbers) (findf zero? (cdr numbers))
 (sort numbers <) (sort short <) (sort words string<?) (sort points < #:key point-x)
 (remove-duplicates numbers) (flatten nested) (append-map values nested) (range n)
 (build-list n add1) (argmin point-x points) (filter-map positive? numbers) (filter-not even? numbers)
 (group-by even? numbers) (let-values ([(a b) (partition even? numbers)]) a)
 (equal? numbers (vector->list items)) (equal? p (point 1 2)) (equal? short '(3 1 2))
 ;; Loops
 (for/sum ([i n]) i) (for/sum ([i (in-range n)]) i) (for/list ([i numbers]) i)
 (for/list ([i (in-list numbers)] [j (in-naturals)] #:when (odd? j)) i)
 (for/fold ([low 0] [high 0] #:result low) ([i numbers]) (values (min i low) (max i high)))
 (for*/list ([i short] [j short]) (cons i j)) (for/vector ([i items]) i)
 (for/and ([ch sentence]) (char? ch)) (for/sum ([(key value) by-number]) value)
 (for/sum ([value (in-hash-values by-word)]) value) (for/sum ([i number-set]) i)
 (for/hash ([i numbers]) (values i i)) (for/first ([i numbers] #:when (= i 64)) i)
 (stream->list (stream-take (stream-map add1 (in-naturals)) n))
 ;; Tables and sets
 (hash-ref by-number n) (hash-ref by-symbol name) (hash-ref by-word "word37") (hash-ref by-point p #f)
 (hash-ref by-pair (cons n n)) (hash-set by-number n 0) (hash-set by-pair (cons n n) 0)
 (hash-remove by-number n) (hash-update by-symbol name add1 0) (hash-set! by-word "word37" n)
 (hash-update! by-word "word37" add1 0) (hash-ref! by-word "word37" 0) (hash-has-key? by-number n)
 (hash-keys by-symbol) (hash->list by-word) (make-hash) (hash 'a n 'b n) (hash-copy by-word)
 (set-member? number-set n) (set-add number-set 500) (list->set numbers) (set->list number-set)
 (set-union number-set (set n 500)) (set-intersect number-set number-set) (dict-ref pairs name)
 ;; Vectors and structures
 (make-vector n 0) (build-vector n add1) (vector n n n) (vector-map add1 items) (vector-copy items)
 (vector->list items) (list->vector numbers) (vector-fill! (make-vector n) 1)
 (struct-copy point p [x n]) (point-x p3) (set-counter-count! c n) (unbox (box n))
 (send account deposit 1) (new account% [balance n])
 ;; Text
 (string-append word word) (string-append word " " word) (substring sentence n 60)
 (string-ref sentence n) (string->list word) (list->string chars) (string-upcase word)
 (string-split sentence) (string-split sentence " ") (string-join words ", ") (string-trim word)
 (string-contains? sentence "word64") (string-prefix? word "ele") (string-replace sentence "word" "w")
 (string<? word sentence) (string->symbol word) (symbol->string name) (string letter letter)
 (number->string n) (number->string x) (string->number "1234") (make-string n letter)
 (format "~a has ~a" word n) (~a word n) (~r x #:precision 2) (~a n #:min-width 5)
 (printf "~a ~s\n" n word) (displayln word) (write numbers) (with-output-to-string (λ () (display n)))
 (regexp-match #px"(\\d+) (\\w+)" sentence) (regexp-match* #px"\\d+" sentence)
 (regexp-match? #rx"^e.*t$" word) (regexp-replace* #rx"[aeiou]" word "")
 (char-upcase letter) (char-alphabetic? letter) (char-numeric? letter) (integer->char (+ n 60))
 ;; Numbers
 (+ x x) (* x n) (< x n) (= x x) (sqrt x) (sqrt n) (sin x) (abs x) (max x 1.0) (floor x)
 (exact-round x) (exact->inexact n) (expt n 3) (expt x 2) (/ n 7) (+ 1/3 (/ n 7)) (gcd n 1001)
 (* big n) (+ big big) (modulo big n) (bitwise-and n 7) (bitwise-xor n 7) (arithmetic-shift n 3)
 (integer? n) (random n) (random) (foldl + 0.0 floats) (integer-sqrt n))
