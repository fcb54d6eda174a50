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
