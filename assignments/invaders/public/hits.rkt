#lang racket
(require rackunit "../support/pilot.rkt")

;; one-at-a-time : -> Trail
;; a flight with a single shot in the air at any time, until four invaders are gone
(define (one-at-a-time)
  (define start (first-view))
  (unless (cast-shot (view-cast start)) (unsure start "the ship cannot fire, so nothing was hit"))
  (define (enough? v) (<= (invaders-left v) (- (invaders-left start) 4)))
  (define trail (shoot-until (list start) (shoot 1) enough?))
  (fly trail (go-to (view-x (first trail))) 5))

;; kills : Trail -> [List-of [List-of View]]
;; for each time that the invaders got fewer, the views from just before it on, earliest first
(define (kills trail)
  (let search ([views (reverse trail)])
    (match views
      [(list* before after _)
       (if (and (view-ship after) (< (invaders-left after) (invaders-left before)))
           (cons views (search (rest views)))
           (search (rest views)))]
      [_ '()])))

;; shot-speed : View -> Natural
(define (shot-speed v)
  (abs (bullet-speed (cast-shot (view-cast v)))))

;; victim : View View -> Thing
;; the invader of before that is furthest from any that is left
(define (victim before after)
  (define (highest v) (apply min (view-height v) (map thing-y (view-invaders v))))
  (define descent (- (highest after) (highest before)))
  (define (gap i j) (+ (abs (- (thing-x j) (thing-x i))) (abs (- (thing-y j) (thing-y i) descent))))
  (argmax (λ (i) (apply min +inf.0 (map (λ (j) (gap i j)) (view-invaders after))))
          (view-invaders before)))

;; struck-in : View -> [Maybe Thing]
;; an invader that a shot is squarely in, or will be in after one more tick
(define (struck-in v)
  (for*/first ([shot (view-shots v)]
               [i (view-invaders v)]
               #:when (and (within? (thing-x shot) (thing-x i) (quotient (thing-width i) 3))
                           (< -1 (- (thing-y shot) (thing-y i)) (shot-speed v))))
    i))

;; check-some-kill : Trail -> Void
(define (check-some-kill trail)
  (when (empty? (kills trail))
    (define v (findf struck-in (reverse trail)))
    (define reached (findf (λ (v) (for*/or ([s (view-shots v)] [i (view-invaders v)])
                                    (close? s i -2 (shot-speed v))))
                           (reverse trail)))
    (if (or v reached)
        (wrong (next (or v reached)) "shots reach the invaders but destroy none, as")
        (unsure (first trail) "no shot could be made to reach an invader"))))

(test-case "a shot destroys the invader that it hits, and no other"
  (define trail (one-at-a-time))
  (check-some-kill trail)
  (for ([views (kills trail)])
    (match-define (list* before after _) views)
    (define lost (- (invaders-left before) (invaders-left after)))
    (define gone (victim before after))
    (when (> lost 1) (wrong after "one shot destroyed ~a invaders" lost))
    ;; The shot may have been taken away a tick or two before the invader.
    (define shots (append-map view-shots (latest (memq before trail) 3)))
    (unless (ormap (λ (s) (close? s gone (half (thing-width gone))
                                  (+ (half (thing-height gone)) (* 2 (shot-speed before)))))
                   shots)
      (wrong after "the invader at (~a, ~a) vanished with no shot near it" (thing-x gone) (thing-y gone))))
  (for ([after trail] [before (rest trail)] #:when (> (invaders-left after) (invaders-left before)))
    (wrong after "a destroyed invader came back")))

(test-case "the shot that hits is gone too"
  (define trail (one-at-a-time))
  (check-some-kill trail)
  (for ([views (kills trail)])
    (match-define (list* before after _) views)
    (define gone (victim before after))
    (define later (next (next after)))
    (when (ormap (λ (s) (close? s gone (thing-width gone) (* 4 (shot-speed before)))) (view-shots later))
      (wrong later "the shot flies on after its hit"))))

(test-case "the other shots fly on"
  (define start (first-view))
  (unless (cast-shot (view-cast start)) (unsure start "the ship cannot fire, so nothing was hit"))
  (define trail (shoot-until (list start) (shoot 3) (λ (v) (< (invaders-left v) (- (invaders-left start) 3)))))
  (check-some-kill trail)
  ;; Firing blindly on the way to an edge also puts misses in the air ahead of the hits.
  (define (sweep side)
    (define (policy v)
      (cons (dodging v (near-edge v side)) (if (zero? (modulo (view-ticks v) 3)) '(" ") '())))
    (fly (list start) policy 70 #:lucky? #f #:setbacks 3))
  (for ([views (append-map kills (list trail (sweep "left") (sweep "right")))])
    (match-define (list* before after _) views)
    (define gone (victim before after))
    (define descended? (pair? (without (view-invaders after) (view-invaders before))))
    (define reach (+ (* 2 (shot-speed before)) (if descended? (half (thing-height gone)) 0)))
    ;; A shot may be taken away a tick before its invader.
    (define suspects
      (if (= (invaders-left (next (next after))) (sub1 (invaders-left before)))
          (list gone)
          (view-invaders before)))
    (define (clear? shot)
      (and (> (top shot) (+ reach (/ (view-height before) 10)))
           (not (ormap (λ (i) (close? shot i (half (thing-width i)) reach)) suspects))))
    (when (< (length (view-shots after)) (count clear? (view-shots before)))
      (wrong after "a shot that hit nothing vanished with the one that did"))))
