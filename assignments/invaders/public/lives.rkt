#lang racket
(require rackunit "../support/hits.rkt")

;; survived : Natural -> [NEList-of Hit]
;; those of the first few hits after which the game goes on
(define (survived most)
  (define hits (hits-until-the-end (first-view) most))
  (match (first hits)
    [(hit before _ 'ended) (wrong before "the first hit ends the game, just after the frame")]
    [(hit before _ 'ignored) (wrong before "bullets hit the ship and no life is lost, as")]
    [_ (filter (λ (h) (view? (hit-after h))) hits)]))

(test-case "the third hit ends the game"
  (define hits (survived 3))
  (define after (hit-after (last hits)))
  (case (length hits)
    [(3) (wrong after "the ship has been hit three times, and the game goes on")]
    [(1) (when (crowded? (hit-before (first hits)))
           (unsure after "the ship could only be hit by several bullets at a time,"))
         (wrong after "the ship survives only one hit, the one")]
    [else (when (eq? (hit-after (first (hits-until-the-end after 1))) 'ignored)
            (wrong after "bullets no longer harm the ship, which has been hit twice"))]))

(test-case "the lives that are left are shown at the bottom right"
  (for ([h (survived 2)] [lives '(3 2)])
    (match-define (hit before signs after) h)
    (define (in-corner? t)
      (and (> (right t) (* 2/3 (view-width after))) (> (bottom t) (* 3/4 (view-height after)))))
    (define changed (without signs (view-signs after)))
    (define old (append-map numbers-in (filter in-corner? changed)))
    (define new (append-map numbers-in (filter in-corner? (without (view-signs after) signs))))
    ;; Lives may be a number, or a row of pictures that loses one.
    (cond [(empty? changed) (wrong after "nothing in the scene shows that a life was lost")]
          [(not (ormap in-corner? changed)) (wrong after "the lives are not at the bottom right")]
          [(empty? old) (void)]
          [(not (memv lives old)) (wrong before "the lives read ~a instead of ~a" (last old) lives)]
          [(not (memv (sub1 lives) new)) (wrong after "the lives do not read ~a" (sub1 lives))])))

(test-case "a hit puts the ship back in the center"
  (define hits (survived 2))
  (define telling (filter (λ (h) (off-center? (hit-before h) (view-x (hit-before h)))) hits))
  (when (empty? telling) (unsure (hit-before (first hits)) "the ship could only be hit near the center"))
  (for ([h telling])
    (define v (hit-after h))
    ;; It has had a few ticks to fly on.
    (unless (and (within? (view-x v) (half (view-width v))
                          (+ (half (thing-width (view-ship v))) (* 4 (view-speed v))))
                 (not (within? (view-x v) (view-x (hit-before h)) (add1 (* 3 (view-speed v))))))
      (wrong v "after a hit, the ship is not in the center"))))
