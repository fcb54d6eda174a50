#lang htdp/bsl
(define-struct book [title pages])
;; A Book is (make-book String Natural)

;; A Shelf is one of:
;; - '()
;; - (cons Book Shelf)

;; Follow the templates: one function for the shelf, which calls
;; another for each book. A book is 1 mm thick for every 20 pages,
;; and its covers add 4 mm.

;; shelf-width : Shelf -> Number
;; Gives the millimeters that the books take up, side by side.
(check-expect (shelf-width (cons (make-book "Kim" 360) '())) 22)
(define (shelf-width shelf)
  (cond
    [(empty? shelf) 0]
    [(cons? shelf) (+ (book-width (first shelf)) (shelf-width (rest shelf)))]))

;; book-width : Book -> Number
;; Gives the book's thickness in millimeters.
(check-expect (book-width (make-book "Kim" 360)) 22)
(define (book-width book)
  (+ 4 (/ (book-pages book) 20)))
