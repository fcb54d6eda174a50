#lang htdp/isl
;; Counts every kind of five-card poker hand that can be dealt from a short deck.

(define-struct card [rank suit])
;; A Card is a (make-card Rank Suit).
;; A Rank is an integer from LOWEST to 14, where 11 to 14 are jack, queen, king and ace.
;; A Suit is one of 'clubs, 'diamonds, 'hearts and 'spades.
;; A Hand is a list of five Cards.

(define LOWEST 7)
(define SUITS '(clubs diamonds hearts spades))
(define KINDS
  '(straight-flush four-of-a-kind full-house flush straight
                   three-of-a-kind two-pairs one-pair high-card))

;; Suit -> [List-of Card]
;; all the cards of a suit
(define (whole-suit suit)
  (local [(define (of-rank rank) (make-card rank suit))]
    (map of-rank (range LOWEST 15 1))))

(define DECK (apply append (map whole-suit SUITS)))

;; Natural [List-of X] -> [List-of [List-of X]]
;; all the ways to choose k of the items
(define (choose k items)
  (cond
    [(zero? k) (list '())]
    [(empty? items) '()]
    [else
     (local [(define (with-first others) (cons (first items) others))]
       (append (map with-first (choose (sub1 k) (rest items)))
               (choose k (rest items))))]))

;; [List-of Rank] -> [List-of Natural]
;; how many times each different rank occurs
(define (group-sizes ranks)
  (cond
    [(empty? ranks) '()]
    [else
     (local [(define others (remove-all (first ranks) ranks))]
       (cons (- (length ranks) (length others)) (group-sizes others)))]))

;; Hand -> Boolean
;; are all the cards of one suit?
(define (flush? hand)
  (local [(define (matches? c) (symbol=? (card-suit c) (card-suit (first hand))))]
    (andmap matches? (rest hand))))

;; Hand -> Symbol
;; the kind of the hand, with aces always high
(define (classify hand)
  (local [(define ranks (map card-rank hand))
          (define shape (sort (group-sizes ranks) >))
          (define straight?
            (and (= (length shape) 5) (= 4 (- (apply max ranks) (apply min ranks)))))]
    (cond
      [(and straight? (flush? hand)) 'straight-flush]
      [(equal? shape '(4 1)) 'four-of-a-kind]
      [(equal? shape '(3 2)) 'full-house]
      [(flush? hand) 'flush]
      [straight? 'straight]
      [(equal? shape '(3 1 1)) 'three-of-a-kind]
      [(equal? shape '(2 2 1)) 'two-pairs]
      [(equal? shape '(2 1 1 1)) 'one-pair]
      [else 'high-card])))

(define RESULTS (map classify (choose 5 DECK)))

;; Symbol -> Natural
;; how many hands are of the given kind
(define (frequency kind)
  (local [(define (count-one result total) (if (symbol=? result kind) (add1 total) total))]
    (foldl count-one 0 RESULTS)))

(length RESULTS)
(map frequency KINDS)
(argmax frequency KINDS)
