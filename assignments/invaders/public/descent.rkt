#lang racket
(require rackunit "../support/pilot.rkt")

(define LONGEST-PERIOD 1500)

;; sheltered : -> Trail
;; a flight that clears the sky above the left edge, where the ship can then wait in safety
(define (sheltered)
  (define start (first-view))
  (define ship (cast-ship (view-cast start)))
  (define (overhead? i) (<= (thing-x i) (+ (near-edge start "left") (thing-width ship) (view-speed start))))
  (define trail (shoot-until (list start) (shoot 3 overhead?) (λ (v) (not (ormap overhead? (view-invaders v))))))
  (define landed (wait-until trail 200 (λ (v) (empty? (view-shots v)))))
  (if (empty? (view-invaders (first landed))) (list start) landed))

;; heights : View -> [List-of Integer]
(define (heights v)
  (sort (map thing-y (view-invaders v)) <))

;; next-descent : Trail -> Trail
;; the flight up to the tick on which the invaders next change height
(define (next-descent trail)
  (define start (first trail))
  (define (moved? v) (not (andmap (λ (ys) (within? (car ys) (cdr ys) 1))
                                  (for/list ([a (heights start)] [b (heights v)]) (cons a b)))))
  (define longer (wait-until trail LONGEST-PERIOD moved?))
  (define end (first longer))
  (cond [(and (moved? end) (= (invaders-left end) (invaders-left start))) longer]
        [(and (not (moved? end)) (>= (- (view-ticks end) (view-ticks start)) LONGEST-PERIOD))
         (wrong end "the invaders have not come down for ~a ticks," LONGEST-PERIOD)]
        [else (unsure end "the ship could not be kept alive to see the invaders come down")]))

(test-case "every n ticks, all the invaders come down by half of their height"
  (define trails
    (for/fold ([trails (list (sheltered))] #:result (reverse trails)) ([_ 4])
      (cons (next-descent (first trails)) trails)))
  (for ([before (map first trails)] [after (map first (rest trails))])
    (define drops (map - (heights after) (heights before)))
    (define drop (first drops))
    (define (half-of? i) (within? drop (/ (thing-height i) 2) (max 1 (/ (thing-height i) 8))))
    (unless (andmap (λ (other) (within? other drop 2)) drops)
      (wrong after "the invaders do not all come down together"))
    (unless (ormap half-of? (append (view-invaders before) (view-invaders after)))
      (wrong after "the invaders are ~a pixels high, and come down by ~a"
            (thing-height (first (view-invaders after))) drop)))
  (define ticks (map (λ (trail) (view-ticks (first trail))) (rest trails)))
  (define periods (map - (rest ticks) (drop-right ticks 1)))
  (unless (apply = periods)
    (wrong (first (last trails)) "the invaders come down at uneven times, ~a, the last" ticks)))

(test-case "the game ends when the lowest invader reaches the ship"
  (define descending (next-descent (sheltered)))
  (define ship (cast-ship (view-cast (first descending))))
  (define size (thing-height (lowest (view-invaders (first descending)))))
  ;; Games differ in whether centers, tops or edges must be level, so there is room for each.
  (define (depth v) (if (empty? (view-invaders v)) -inf.0 (thing-y (lowest (view-invaders v)))))
  (define (past? v) (> (depth v) (+ (thing-y ship) (half (max size (thing-height ship))))))
  (define (gone? v) (< (invaders-left v) (invaders-left (first descending))))
  (define (close-above? v) (> (+ (depth v) (* 2 size)) (top ship)))
  (define (low? v) (or (close-above? v) (gone? v)))
  (define (until-low trail)
    (define longer (wait-until trail LONGEST-PERIOD low?))
    (if (> (depth (first longer)) (depth (first trail))) (until-low longer) longer))
  (let watch ([trail (until-low descending)])
    (define v (first trail))
    (define seen (findf (λ (v) (not (gone? v))) trail))
    (define alive (resumed v))
    (cond
      [(and (not alive) (close-above? seen)) (void (game-frame (view-game v)))]
      [(and (not alive) (over? v)) (wrong seen "the game ends while the invaders are far above the ship,")]
      [(not (close-above? seen)) (unsure v "the invaders could not be seen to land, and are still high")]
      [(or (past? v) (gone? v))
       (when (resumed (next alive)) (wrong v "the invaders have passed the ship, and the game goes on"))]
      [else
       (define longer (wait-until trail LONGEST-PERIOD (λ (later) (not (= (depth later) (depth v))))))
       (when (= (depth (first longer)) (depth v))
         (unsure (first longer) "the invaders stopped coming down, or the ship could not be kept alive,"))
       (watch longer)])))
