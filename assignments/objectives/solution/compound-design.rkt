#lang htdp/bsl
;; Design short-titles. It takes a shelf and a number of pages,
;; and lists the titles of the books that have at most that many,
;; in the shelf's order. Give it, and any helper, a signature, a
;; purpose statement and a test.

(define-struct book [title pages])
;; A Book is (make-book String Natural)

;; A Shelf is one of:
;; - '()
;; - (cons Book Shelf)

;; short-titles : Shelf Natural -> [List-of String]
;; Lists the titles of the books with at most `most` pages.
(check-expect (short-titles (cons (make-book "Ode" 20) (cons (make-book "Kim" 360) '())) 20)
              (cons "Ode" '()))
(define (short-titles shelf most)
  (cond
    [(empty? shelf) '()]
    [(<= (book-pages (first shelf)) most)
     (cons (book-title (first shelf)) (short-titles (rest shelf) most))]
    [else (short-titles (rest shelf) most)]))
