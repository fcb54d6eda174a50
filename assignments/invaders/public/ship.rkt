#lang racket
(require rackunit "../support/pilot.rkt")

;; persevere : [View -> Any] -> Void
;; tries a check from one start after another, until the ship gets through it without being hit
(define (persevere check)
  (define start (first-view))
  (define middle (half (view-width start)))
  (define (there? trail) (within? (view-x (first trail)) middle (quotient middle 4)))
  (define (from-start attempt)
    (define arrived (fly (list (reseeded start attempt)) (go-to middle) 300 there?))
    (first (fly arrived (go-to middle) (* 7 attempt))))
  (unless (for/or ([attempt 12])
            (with-handlers ([(λ (raised) (eq? raised 'hit)) (λ (_) #f)])
              (check (from-start attempt))
              #t))
    (unsure start "the ship could not be kept alive for long enough, in the game that begins")))

;; coast : View Natural [List-of KeyEvent] -> Trail
;; so many ticks, with these keys before each; raises 'hit if the ship does not live through them
(define (coast v ticks [keys '()])
  (define trail (fly (list v) (λ (v) keys) ticks #:setbacks 3))
  (if (and (> (length trail) ticks) (not (over? (first trail)))) trail (raise 'hit)))

;; moves : Trail Natural -> [List-of Integer]
;; how far right the ship went on each of the last few ticks
(define (moves trail ticks)
  (for/list ([later (in-list trail)] [earlier (in-list (rest trail))] [_ ticks])
    (unless (view-ship later) (wrong later "the ship has left its line, or the scene,"))
    (- (view-x later) (view-x earlier))))

;; check-steady : Trail -> Integer
;; the ship's pixels a tick to the right, which must have been the same for six ticks
(define (check-steady trail)
  (define steps (moves trail 6))
  (when (andmap zero? steps) (wrong (first trail) "the ship stands still"))
  (unless (within? (apply min steps) (apply max steps) 1)
    (wrong (first trail) "the ship's speed is not steady: it moved ~a" (reverse steps)))
  (round (/ (apply + steps) 6)))

;; turned : View KeyEvent -> Trail
;; the seven ticks after a key is pressed and released
(define (turned v key)
  (coast (leap v (λ (game) (tap game key))) 7))

(test-case "the ship moves at a steady speed with no key pressed"
  (define start (first-view))
  (define later (next (next (next start))))
  ;; It may start against an edge.
  (when (and (< (near-edge start "left") (view-x start) (near-edge start "right"))
             (= (view-x start) (view-x later)))
    (wrong later "the ship stands still"))
  (persevere (λ (v) (check-steady (turned v "left")))))

(test-case "the left and right arrows turn it, and nothing else does"
  (persevere
   (λ (v)
     (define leftward (turned v "left"))
     (define rightward (turned (first leftward) "right"))
     (define back (turned (first rightward) "left"))
     (for ([trail (list leftward rightward back)] [key '("left" "right" "left")] [way '(-1 1 -1)])
       (unless (positive? (* way (check-steady trail)))
         (wrong (first trail) "after the ~a arrow the ship goes the other way" key)))
     (unless (within? (check-steady rightward) (- (check-steady leftward)) 1)
       (wrong (first rightward) "the ship goes faster one way than the other"))
     (for* ([(key way) (in-parallel '("left" "right") '(-1 1))] [other '(" " "up" "down")])
       (define heading (leap v (λ (game) (tap game key))))
       ;; An error on such a key costs the marks of another problem.
       (define trail (with-handlers ([exn:fail? (λ (_) #f)]) (turned heading other)))
       (when (and trail (not (positive? (* way (apply + (moves trail 7))))))
         (wrong (first trail) "the key ~s turns or stops the ship" other))))))

;; outward : View (U "left" "right") -> KeyEvent
(define (outward v side)
  (arrow v (if (string=? side "left") -10000 10000)))

;; at-edge : View (U "left" "right") -> Trail
;; a flight with no steering, which ends well after the ship should have come to that edge
(define (at-edge start side)
  (define (ticks-to-go v) (quotient (abs (- (near-edge v side) (view-x v))) (view-speed v)))
  (define (close-by? trail) (< (ticks-to-go (first trail)) 3))
  (define goal (go-to (near-edge start side)))
  (define v (first (fly (list start) goal (+ 100 (* 3 (ticks-to-go start))) close-by?)))
  (coast (first (coast v 1 (list (outward v side)))) (+ 12 (ticks-to-go v))))

(test-case "it stops at each edge, wholly in the scene"
  (for ([side '("left" "right")])
    (persevere
     (λ (start)
       (define trail (at-edge start side))
       (unless (andmap zero? (moves trail 6))
         (wrong (first trail) "the ship does not stop at the ~a edge, and is still moving" side))
       (define v (first (coast (first trail) 5 (list (outward start side)))))
       (define ship (or (view-ship v) (wrong v "the ~a arrow pushes the ship out of the scene" side)))
       (define gap (if (string=? side "left") (left ship) (- (view-width v) (right ship))))
       ;; Its last step may take it a little too far, or may not fit.
       (when (< gap (- -1 (view-speed v)))
         (wrong v "the ship is ~a pixels over the ~a edge" (- gap) side))
       ;; A narrow strip may be a margin that is meant.
       (when (> gap (+ (thing-width ship) (view-speed v)))
         ((if (> gap (/ (view-width v) 12)) wrong unsure)
          v "the ship stops ~a pixels short of the ~a edge" gap side))))))

(test-case "it leaves each edge when it is turned"
  (for ([side '("left" "right")] [way '(1 -1)])
    (persevere
     (λ (start)
       (define v (first (at-edge start side)))
       (define trail (coast (first (coast v 1 (list (arrow v (half (view-width v)))))) 4))
       (unless (positive? (* way (apply + (moves trail 4))))
         (wrong (first trail) "the ship does not come away from the ~a edge" side))))))
