#lang racket
;; Questions about the things in a frame, in any game.
(require posn/watch)
(provide (all-defined-out))

;; Anything longer is a panel, a planet or the like.
(define LONGEST-SPRITE 100)

;; things-of : Game -> [List-of Thing]
(define (things-of game)
  (things-in (game-frame game)))

;; left, right, top, bottom : Thing -> Integer
(define (left t) (- (thing-x t) (half (thing-width t))))
(define (right t) (+ (thing-x t) (half (thing-width t))))
(define (top t) (- (thing-y t) (half (thing-height t))))
(define (bottom t) (+ (thing-y t) (half (thing-height t))))

(define (half n) (quotient n 2))
(define (area t) (* (thing-width t) (thing-height t)))

;; within? : Number Number Number -> Boolean
(define (within? a b tolerance)
  (<= (abs (- a b)) tolerance))

;; distance : Thing Thing -> Natural
;; how far across, plus how far up or down
(define (distance a b)
  (+ (abs (- (thing-x a) (thing-x b))) (abs (- (thing-y a) (thing-y b)))))

;; close? : Thing Thing Integer Integer -> Boolean
;; is the space between a and b at most so many pixels across, and so many up or down?
(define (close? a b across down)
  (and (within? (thing-y a) (thing-y b) (+ down (half (+ (thing-height a) (thing-height b)))))
       (within? (thing-x a) (thing-x b) (+ across (half (+ (thing-width a) (thing-width b)))))))

;; alike?, same?, similar-size? : Thing Thing -> Boolean
(define (alike? a b)
  (= (thing-look a) (thing-look b)))
(define (same? a b)
  (and (= (thing-x a) (thing-x b)) (= (thing-y a) (thing-y b)) (alike? a b)))
(define (similar-size? a b)
  (and (within? (thing-width a) (thing-width b) (quotient (thing-width a) 4))
       (within? (thing-height a) (thing-height b) (quotient (thing-height a) 4))))

;; same-size? : Thing Thing -> Boolean
(define (same-size? a b)
  (and (= (thing-width a) (thing-width b)) (= (thing-height a) (thing-height b))))

;; among? : Thing [List-of Thing] -> Boolean
(define (among? t things)
  (for/or ([other (in-list things)]) (same? t other)))

;; without, only : [List-of Thing] [List-of Thing] -> [List-of Thing]
(define (without things others)
  (filter-not (λ (t) (among? t others)) things))
(define (only things others)
  (filter (λ (t) (among? t others)) things))

;; best : [X -> Real] [List-of X] -> [Maybe X]
;; the item that costs least
(define (best cost items)
  (and (pair? items) (argmin cost items)))

;; lowest, largest : [List-of Thing] -> [Maybe Thing]
(define (lowest things) (best (λ (t) (- (thing-y t))) things))
(define (largest things) (best (λ (t) (- (area t))) things))

;; text? : Thing -> Boolean
(define (text? t)
  (non-empty-string? (thing-text t)))

;; numbers-in : Thing -> [List-of Integer]
(define (numbers-in t)
  (if (text? t) (map string->number (regexp-match* #px"(?:(?<![^ :])-)?[0-9]+" (thing-text t))) '()))

;; rows-among : [List-of Thing] -> [List-of [List-of Thing]]
;; the rows of five or more sprites of about one size, from the top down and from left to right
(define (rows-among things)
  (define sprites
    (filter (λ (t) (and (<= 7 (thing-width t) LONGEST-SPRITE) (<= 7 (thing-height t) LONGEST-SPRITE)
                        (empty? (numbers-in t))))
            things))
  (define (inside-another? t)
    (for/or ([other (in-list sprites)]) (and (close? t other -3 -3) (> (area other) (* 2 (area t))))))
  (define (in-line? a b)
    (and (within? (thing-y a) (thing-y b) (quotient (thing-height a) 4))
         (< (max (area a) (area b)) (* 2 (min (area a) (area b))))))
  (for/list ([row (group-by values (sort (filter-not inside-another? sprites) < #:key thing-y) in-line?)]
             #:when (>= (length row) 5))
    (sort row < #:key thing-x)))

;; in-formation? : Thing [List-of Thing] -> Boolean
;; is t in a row of things, with others like it? An explosion is alone there.
(define (in-formation? t things)
  (and (>= (count (λ (other) (alike? t other)) things) 3)
       (ormap (λ (row) (memq t row)) (rows-among things))))
