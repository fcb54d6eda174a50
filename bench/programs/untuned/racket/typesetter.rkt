#lang racket
;; Breaks paragraphs into justified lines, comparing a greedy method with the best possible one.

(define vocabulary
  (list->vector
   (string-split
    (string-append "a an the of in to and by over under river harbour lantern morning "
                   "quietly wandered orchard neighbouring village remembered bridge old "
                   "extraordinary winter market carried bright stone afterwards road"))))

(define (make-paragraph number)
  (for/fold ([state (+ number 1000)] [words '()] #:result words)
            ([_ (+ 80 (modulo (* number 37) 90))])
    (define next (modulo (* state 75) 65537))
    (values next (cons (vector-ref vocabulary (modulo next (vector-length vocabulary))) words))))

(define page-width (make-parameter 60))

(define (slack line)
  (- (page-width) (apply + (sub1 (length line)) (map string-length line))))

(define (raggedness lines)
  (for/sum ([line (drop-right lines 1)])
    (sqr (slack line))))

;; The greatest number of words from the front that fit on one line.
(define (most-that-fit words)
  (let loop ([words words] [room (page-width)] [n 0])
    (match words
      [(cons word more)
       #:when (<= (string-length word) room)
       (loop more (- room (string-length word) 1) (add1 n))]
      [_ n])))

(define (greedy-breaks words)
  (if (empty? words)
      '()
      (let-values ([(line more) (split-at words (most-that-fit words))])
        (cons line (greedy-breaks more)))))

(struct layout (cost lines))

(define (best-breaks paragraph)
  (define memo (make-hasheq))
  (define (best words)
    (hash-ref! memo words (thunk (search words))))
  (define (search words)
    (define limit (most-that-fit words))
    (if (= limit (length words))
        (layout 0 (list words))
        (argmin layout-cost
                (for/list ([n (in-inclusive-range 1 limit)])
                  (define-values (line more) (split-at words n))
                  (match-define (layout cost lines) (best more))
                  (layout (+ cost (sqr (slack line))) (cons line lines))))))
  (layout-lines (best paragraph)))

(define (justify line)
  (define-values (each extra) (quotient/remainder (slack line) (max 1 (sub1 (length line)))))
  (with-output-to-string
    (thunk (display (first line))
           (for ([word (rest line)] [i (in-naturals)])
             (display (make-string (+ each (if (< i extra) 2 1)) #\space))
             (display word)))))

(define (render lines)
  (define-values (body ending) (split-at-right lines 1))
  (string-join (append (map justify body) (map string-join ending)) "\n"))

(define book (build-list 850 make-paragraph))

(for* ([width '(36 54 72)]
       [method (list (cons 'greedy greedy-breaks) (cons 'best best-breaks))])
  (parameterize ([page-width width])
    (define broken (map (cdr method) book))
    (define text (string-join (map render broken) "\n\n"))
    (printf "width ~a, ~a: raggedness ~a, ~a wide gaps\n"
            width (car method) (apply + (map raggedness broken))
            (length (regexp-match* #px" {3,}" text)))))
