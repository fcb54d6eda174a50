#lang htdp/bsl
(define-struct book [title pages])
;; A Book is (make-book String Natural)

;; A Shelf is one of:
;; - '()
;; - (cons Book Shelf)

;; Two data definitions call for two templates. Where one
;; definition refers to the other, its template calls the other's.
;; Finish both.

;; book-template : Book -> ???
(define (book-template book)
  ...)

;; shelf-template : Shelf -> ???
(define (shelf-template shelf)
  ...)
