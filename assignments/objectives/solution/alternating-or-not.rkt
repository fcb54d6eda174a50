#lang htdp/bsl
;; In an alternating list, two kinds of item take turns. Does each
;; of these call for one? Put #true or #false in place of the '?.

;; A train's route: a station, the minutes to the next, that
;; station, and so on.
(define ROUTE #true)

;; The height of each child in a class.
(define HEIGHTS #false)

;; A basket of apples and pears, in the order that they happened
;; to be picked.
(define BASKET #false)

;; An interview: a question, its answer, the next question, and so
;; on.
(define INTERVIEW #true)

;; A folder, which holds files and other folders.
(define FOLDER #false)
