#lang racket
;; Writes a library catalogue as JSON text, reads it back and answers questions about it.

;; A value is a number, a string, a boolean, 'null, a list of values,
;; or a hash table from symbols to values.

(define (write-value value out)
  (define (write-all open items write-item close)
    (write-string open out)
    (for ([item items] [i (in-naturals)])
      (unless (zero? i) (write-string ", " out))
      (write-item item))
    (write-string close out))
  (match value
    [#t (display "true" out)]
    [#f (display "false" out)]
    [(or 'null (? number?)) (display value out)]
    [(? string?) (fprintf out "\"~a\"" (string-replace value "\"" "\\\""))]
    [(? list?) (write-all "[" value (lambda (item) (write-value item out)) "]")]
    [(? hash?)
     (write-all "{"
                (sort (hash-keys value) symbol<?)
                (lambda (key)
                  (fprintf out "\"~a\": " key)
                  (write-value (hash-ref value key) out))
                "}")]))

(struct bad-json (expected found))

(define (read-while ok? in)
  (let loop ([chars '()])
    (define c (peek-char in))
    (if (and (char? c) (ok? c))
        (loop (cons (read-char in) chars))
        (list->string (reverse chars)))))

;; Skips spaces, and then the given character if it comes next.
(define (accept? c in)
  (read-while char-whitespace? in)
  (and (eqv? (peek-char in) c) (read-char in)))

(define (expect c in)
  (unless (accept? c in)
    (raise (bad-json c (peek-char in)))))

(define (read-text in)
  (let loop ([chars '()])
    (match (read-char in)
      [(? eof-object? end) (raise (bad-json #\" end))]
      [#\" (list->string (reverse chars))]
      [#\\ (loop (cons (read-char in) chars))]
      [c (loop (cons c chars))])))

(define (read-items read-item close in)
  (if (accept? close in)
      '()
      (let loop ([items (list (read-item in))])
        (cond
          [(accept? #\, in) (loop (cons (read-item in) items))]
          [else (expect close in) (reverse items)]))))

(define (read-field in)
  (expect #\" in)
  (define key (string->symbol (read-text in)))
  (expect #\: in)
  (cons key (read-value in)))

(define (read-value in)
  (cond
    [(accept? #\{ in) (make-immutable-hasheq (read-items read-field #\} in))]
    [(accept? #\[ in) (read-items read-value #\] in)]
    [(accept? #\" in) (read-text in)]
    [else
     (match (read-while (disjoin char-alphabetic? char-numeric? (curry char=? #\.)) in)
       ["true" #t]
       ["false" #f]
       ["null" 'null]
       [word (or (string->number word) (raise (bad-json "a value" word)))])]))

(define subjects '("Rivers" "Clocks" "Bees" "Bridges" "Maps" "Bread" "Comets"))

(define (book n)
  (define subject (list-ref subjects (modulo n 7)))
  (hasheq 'id n
          'title (format "All About \"~a\", Volume ~a" subject (modulo n 9))
          'price (/ (+ 20 (modulo (* n 37) 101)) 4.0)
          'shelf (if (zero? (modulo n 11)) 'null (modulo n 240))
          'loans (for/list ([k (modulo n 5)])
                   (hasheq 'days (modulo (* n (+ k 3)) 29) 'late (zero? (modulo (+ n k) 6))))))

(define catalogue (build-list 32000 book))
(define text (call-with-output-string (lambda (out) (write-value catalogue out))))
(define books (read-value (open-input-string text)))
(define loans (append-map (lambda (b) (hash-ref b 'loans)) books))

(printf "~a characters, read back ~a\n"
        (string-length text)
        (if (equal? books catalogue) "unchanged" "with changes"))
(printf "total price: ~a\n" (for/sum ([b books]) (hash-ref b 'price)))
(printf "~a of ~a loans were late\n" (count (lambda (l) (hash-ref l 'late)) loans) (length loans))
(with-handlers ([bad-json? (lambda (e) (printf "cut short: expected ~a\n" (bad-json-expected e)))])
  (read-value (open-input-string (substring text 0 5000))))
