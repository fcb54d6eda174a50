#lang htdp/bsl
;; What is mixed data? Answer each question by putting a letter in
;; place of the ?, as in 'a.

;; Which sentence says what mixed data is?
;;   a. It has several parts, and every value has all of them.
;;   b. It has several options, which are not all of one kind.
;;   c. It has several options, each of which is a single symbol.
;;   d. It is a list whose items are in no particular order.
(define MEANING 'b)

;; Which of these is mixed data?
;;   a. a suit: 'clubs, 'diamonds, 'hearts or 'spades
;;   b. a date, with a year, a month and a day
;;   c. the names of a class, from first to last
;;   d. a search's result: a page number, or #false
(define EXAMPLE 'd)

;; What does a function on mixed data do first?
;;   a. It asks which option it has been given.
;;   b. It selects every field.
;;   c. It calls itself.
(define FIRST-MOVE 'a)
