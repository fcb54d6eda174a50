#lang racket
(require rackunit "../support/hits.rkt")

(test-case "the game ends when the ship is hit, or has been hit on its last life"
  (define hits (hits-until-the-end (first-view) 8))
  (define final (last hits))
  (match (hit-after final)
    ['ended (draw-the-end (hit-before final))]
    ['ignored (wrong (hit-before final) "bullets hit the ship and nothing comes of it, as")]
    [after (wrong after "the ship has been hit ~a times, and the game goes on" (length hits))]))

(test-case "the game ends when every invader is destroyed, and not before"
  (define start (first-view))
  (define trail (shoot-until (list start) (shoot 3) (λ (v) (zero? (invaders-left v)))))
  (define end (first trail))
  (define before (if (pair? (rest trail)) (second trail) end))
  (define speed (if (cast-shot (view-cast end)) (abs (bullet-speed (cast-shot (view-cast end)))) 0))
  (define (doomed? i)
    (ormap (λ (s) (close? s i (half (thing-width i)) (* 2 speed))) (view-shots before)))
  (define (landing? i)
    (> (+ (bottom i) (* 2 (thing-height i))) (top (cast-ship (view-cast end)))))
  (cond
    [(positive? (invaders-left end))
     (unsure end "the game could not be won, and ~a invaders are left" (invaders-left end))]
    [(andmap doomed? (view-invaders before))
     ;; A game may let the last explosion play out.
     (define later (first (fly (list end) (go-to (view-x end)) 60)))
     (when (resumed later) (wrong later "every invader is gone, and the game goes on"))
     (draw-the-end end)]
    [(ormap landing? (view-invaders before))
     (unsure before "the game could not be won before the invaders landed")]
    [(and (view-ship end) (not (over? end))) (unsure end "the invaders went out of sight")]
    [else (wrong before "the game ended with ~a invaders left, just after the frame" (invaders-left before))]))

;; draw-the-end : View -> Void
;; The last picture must be drawn without an error too.
(define (draw-the-end v)
  (void (game-frame (game-tick (view-game v) 3))))
