#lang racket
(require rackunit "../support/pilot.rkt")

(test-case "there are four rows of at least nine invaders"
  (define v (first-view))
  (define rows (cast-rows (view-cast v)))
  (unless (= (length rows) 4)
    (wrong v "the number of rows of invaders is ~a" (length rows)))
  (for ([row rows] #:when (< (length row) 9))
    (wrong v "a row has only ~a invaders" (length row))))

(test-case "the invaders in a row have space between them"
  (define v (first-view))
  (for* ([row (cast-rows (view-cast v))]
         [(one other) (in-parallel row (rest row))]
         #:when (close? one other 0 0))
    (wrong v "two invaders in a row touch")))

(test-case "the invaders keep to their columns"
  (define start (first-view))
  (define places (remove-duplicates (map thing-x (view-invaders start))))
  (define (astray? i) (not (ormap (λ (x) (within? x (thing-x i) 2)) places)))
  (for ([v (reverse (wait-until (list start) 60 (λ (v) #f)))] #:when (ormap astray? (view-invaders v)))
    (unsure v "the invaders march sideways, which the handout does not ask for,")))

(test-case "the ship is at the bottom of the scene"
  (define v (first-view))
  (unless (> (bottom (cast-ship (view-cast v))) (* 3/4 (view-height v)))
    (wrong v "the ship is far above the bottom")))
