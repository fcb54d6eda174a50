#lang htdp/bsl
;; A knockout tournament is either a single player, who is known
;; by a name such as "Ana", or a game. A game has the number of
;; its court, and the two smaller tournaments whose winners play
;; in it.
(define-struct game [court left right])

;; Below, in a comment, write a data definition named Tournament.

;; A Tournament is one of:
;; - String
;; - (make-game Natural Tournament Tournament)
