#lang racket
(require rackunit "../support/hits.rkt")

(define LONGEST-CHARGE 200)

(test-case "the game ends when the ship is hit on its last life, and a miss does no harm"
  (define harmed (harmed-by-a-miss (first-view)))
  (when harmed (wrong harmed "the ship is hit by a bullet that is far from it, just after the frame"))
  (define hits (hits-until-the-end (first-view) 8))
  (define final (last hits))
  (match (hit-after final)
    ['ended (draw-the-end (hit-before final))]
    ['ignored (wrong (hit-before final) "bullets hit the ship and nothing comes of it, as")]
    [after (wrong after "the ship has been hit ~a times, and the game goes on" (length hits))]))

(test-case "the game ends when every invader is destroyed, and not before"
  (define trail (to-the-last-invader (list (first-view))))
  (define end (first trail))
  (define before (if (pair? (rest trail)) (second trail) end))
  (define (landing? i)
    (> (+ (bottom i) (* 2 (thing-height i))) (top (cast-ship (view-cast end)))))
  (cond
    [(positive? (invaders-left end))
     (unsure end "the game could not be won: ~a of the invaders could not be reached," (invaders-left end))]
    [(all-doomed? before)
     ;; A game may let the last explosion play out.
     (define later (first (fly (list end) (go-to (view-x end)) 60)))
     (when (resumed later) (wrong later "every invader is gone, and the game goes on"))
     (draw-the-end end)]
    [(ormap landing? (view-invaders before))
     (unsure before "the game could not be won before the invaders landed")]
    [(not (cast-bomb (view-cast end))) (unsure before "the game ended for no reason that could be seen,")]
    [(and (view-ship end) (not (over? end))) (unsure end "the invaders went out of sight")]
    [else (wrong before "the game ended with ~a invaders left, just after the frame" (invaders-left before))]))

;; all-doomed? : View -> Boolean
;; is a shot about to hit each invader?
(define (all-doomed? v)
  (for/and ([i (view-invaders v)])
    (for/or ([s (view-shots v)])
      (define speed (abs (bullet-speed (cast-shot (view-cast v)))))
      (close? s i (half (thing-width i)) (+ (* 2 speed) (half (thing-height i)))))))

;; to-the-last-invader : Trail -> Trail
;; The last few may fire a stream with no gap in it, so that it takes a life to reach them.
(define (to-the-last-invader trail)
  (define careful (shoot-until trail (shoot 3) (λ (v) (zero? (invaders-left v)))))
  (define left (invaders-left (first careful)))
  (define (as-many? v) (= (invaders-left v) left))
  (define bold
    (and (<= 1 left 6)
         (for/or ([v (reverse (takef careful as-many?))] [luck 20])
           (charge (memq v careful) luck))))
  (if bold (to-the-last-invader bold) careful))

;; charge : Trail Natural -> [Maybe Trail]
;; a flight straight at the invaders, if it destroys one and is not the ship's last
(define (charge trail luck)
  (define start (reseeded (first trail) luck))
  (let go ([trail (cons start (rest trail))])
    (define now (first trail))
    (define later (apply next now ((shoot 3 #:steer arrow) now)))
    (cond [(zero? (invaders-left later))
           (and (all-doomed? now) (not (bomb-near? now)) (cons later trail))]
          [(< (invaders-left later) (invaders-left start)) (and (resumed later) (cons later trail))]
          [(> (view-ticks later) (+ (view-ticks start) LONGEST-CHARGE)) #f]
          [else (go (cons later trail))])))

;; draw-the-end : View -> Void
;; The last picture must be drawn without an error too.
(define (draw-the-end v)
  (void (game-frame (game-tick (view-game v) 3))))
