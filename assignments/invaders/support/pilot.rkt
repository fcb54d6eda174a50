#lang racket
;; A player who aims and dodges, and who takes back a few seconds of the game when hit.
(require "view.rkt")
(provide fly latest arrow dodging go-to near-edge shoot shoot-until wait-until resumed
         (all-from-out "view.rkt"))

;; A Trail is a [NEList-of View], one for each tick, with the latest first.
;; A Policy is a [View -> [List-of KeyEvent]]: the keys to press before the next tick.

(define LONGEST-DROUGHT 500)
(define LONGEST-PAUSE 150)
(define LEAP 25)

;; fly : Trail Policy Natural [Trail -> Boolean] -> Trail
;; plays on, never hit, until done?, the end of the game or the last of so many ticks.
;; If no luck gets it that far, the trail is the longest that was found.
;; A lucky flight also picks the luck with which the invaders hold their fire, if there is one.
(define (fly trail policy ticks [done? (λ (trail) #f)]
             #:lucky? [lucky? #t] #:setbacks [most-setbacks 40])
  (define limit (+ (view-ticks (first trail)) ticks))
  (let go ([trail trail] [longest trail] [setbacks 0] [detour 0])
    (define now (first trail))
    (cond
      [(or (over? now) (done? trail) (>= (view-ticks now) limit)) trail]
      [(> setbacks most-setbacks) longest]
      [else
       (define keys (if (zero? detour) (policy now) (diverted (policy now) now setbacks)))
       (define later (if lucky? (quietly now keys) (apply next now keys)))
       (when (pair? (remove " " keys)) (learn-edge! now later))
       (cond [(hurt? now later)
              (learn-caution! now)
              (go (taken-back trail setbacks) longest (add1 setbacks) (quotient setbacks 2))]
             [(> (view-ticks later) (view-ticks (first longest)))
              (go (cons later trail) (cons later trail) (if (bomb-near? later) setbacks 0) 0)]
             [else (go (cons later trail) longest setbacks (max 0 (sub1 detour)))])])))

;; diverted : [List-of KeyEvent] View Natural -> [List-of KeyEvent]
;; keys that steer to one side, by turns, for luck does nothing to a game with its own random numbers
(define (diverted keys v setbacks)
  (if (empty? (remove " " keys))
      keys
      (list (dodging v (near-edge v (if (odd? setbacks) "left" "right"))))))

;; latest : Trail Natural -> Trail
;; no more than so many views
(define (latest trail n)
  (for/list ([v (in-list trail)] [_ (in-range n)]) v))

;; quietly : View [List-of KeyEvent] -> View
(define (quietly v keys)
  (let try ([later (apply next v keys)] [luck 0])
    (if (and (cast-fires-by-chance? (view-cast v))
             (< luck 4)
             (> (length (view-bombs later)) (length (view-bombs v))))
        (try (apply next (reseeded v (+ luck (* 100 (view-ticks v)))) keys) (add1 luck))
        later)))

;; learn-caution! : View -> Void
;; gives the bombs a wider berth, if the ship was hurt just after v by one that was to miss it
(define (learn-caution! v)
  (define caution (lore-caution (view-lore v)))
  (define (bound-to-hit? b)
    (close? b (view-ship v) (+ caution (view-speed v)) (+ caution (bomb-speed v))))
  (unless (ormap bound-to-hit? (view-bombs v))
    (set-lore-caution! (view-lore v) (min (add1 caution) (half (thing-width (view-ship v)))))))

;; learn-edge! : View View -> Void
;; notes where the ship has stopped, since that may be well inside the scene
(define (learn-edge! before after)
  (define x (view-x after))
  (when (and (view-ship after) (= x (view-x before)))
    (cond [(< x (quotient (view-width after) 4)) (set-lore-west! (view-lore after) x)]
          [(> x (* 3 (quotient (view-width after) 4))) (set-lore-east! (view-lore after) x)])))

;; hurt? : View View -> Boolean
(define (hurt? before after)
  (and (bomb-near? before)
       (or (jumped? before after)
           (stalled? before after)
           (ormap (λ (b) (close? b (view-ship after) 0 0)) (view-bombs after)))))

;; taken-back : Trail Natural -> Trail
;; the trail from before the nearest bombs were dropped, with new luck; further with each setback
(define (taken-back trail setbacks)
  (define now (first trail))
  (define invader (lowest (view-invaders now)))
  (define fall (if invader (- (thing-y (view-ship now)) (thing-y invader)) 0))
  (define ticks (+ (quotient (max 0 fall) (bomb-speed now)) (* 5 (add1 setbacks))))
  (define kept (drop trail (min ticks (sub1 (length trail)))))
  (cons (reseeded (first kept) (+ setbacks (* 100 (view-ticks now)))) (rest kept)))

(define (bomb-speed v)
  (define bomb (cast-bomb (view-cast v)))
  (if bomb (max 1 (bullet-speed bomb)) 1))

;; arrow : View Integer -> KeyEvent
;; the key that takes the ship toward x. Pressed on every tick, it keeps the ship there.
(define (arrow v x)
  (if (xor (< (view-x v) x) (cast-swapped? (view-cast v))) "right" "left"))

;; dodging : View Integer -> KeyEvent
;; the key for x, unless only the other one leaves a way out between the bombs
(define (dodging v x)
  (define ship (cast-ship (view-cast v)))
  (define speed (view-speed v))
  (define horizon (+ 4 (quotient (* 2 (thing-width ship)) speed)))
  (define caution (lore-caution (view-lore v)))
  (define (threat? b) (close? b (or (view-ship v) ship) (* horizon speed) (* horizon (bomb-speed v))))
  (define threats (filter threat? (view-bombs v)))
  (define (hit? x ticks)
    (for/or ([b (in-list threats)])
      (and (within? (thing-x b) x (+ caution (half (+ (thing-width b) (thing-width ship)))))
           (within? (+ (thing-y b) (* ticks (bomb-speed v))) (thing-y ship)
                    (+ caution (half (+ (thing-height b) (thing-height ship) (bomb-speed v))))))))
  (define dead-ends (make-hasheqv))
  (define (way-out? from step ticks)
    (define x (max (lore-west (view-lore v)) (min (+ from step) (lore-east (view-lore v)))))
    (define place (+ (* 1000 x) ticks))
    (cond [(> ticks horizon) #t]
          [(or (hit? x ticks) (hash-ref dead-ends place #f)) #f]
          [else (or (way-out? x step (add1 ticks))
                    (way-out? x (- step) (add1 ticks))
                    (begin (hash-set! dead-ends place #t) #f))]))
  (define step (if (< (view-x v) x) speed (- speed)))
  (if (or (empty? threats) (way-out? (view-x v) step 1) (not (way-out? (view-x v) (- step) 1)))
      (arrow v x)
      (arrow v (- (view-x v) step))))

;; go-to : Integer -> Policy
(define ((go-to x) v)
  (list (dodging v x)))

;; near-edge : View (U "left" "right") -> Integer
;; a place where the ship can stay without touching that edge
(define (near-edge v side)
  (if (string=? side "left")
      (+ (lore-west (view-lore v)) (view-speed v) 1)
      (- (lore-east (view-lore v)) (view-speed v) 1)))

;; shoot : Natural [Thing -> Boolean] [View Integer -> KeyEvent] -> Policy
;; goes for the nearest of the wanted invaders, with at most so many shots in flight
(define ((shoot most [wanted? (λ (invader) #t)] #:steer [steer dodging]) v)
  (define c (view-cast v))
  (define shot (bullet-thing (cast-shot c)))
  (define off-center (- (thing-x shot) (thing-x (cast-ship c))))
  (define muzzle (+ (view-x v) (if (> (abs off-center) (view-speed v)) off-center 0)))
  (define (aside invader) (- (thing-x invader) muzzle))
  (define target (best (λ (i) (abs (aside i))) (filter wanted? (targets v))))
  (cond
    [(not target) (list (dodging v (view-x v)))]
    [else
     (define x (+ (view-x v) (aside target)))
     (define turn (steer v x))
     ;; A ship that must turn away takes what shot it has.
     (define leeway (quotient (thing-width target) (if (string=? turn (arrow v x)) 4 2)))
     (define aimed? (<= (abs (aside target)) (max (half (add1 (view-speed v))) leeway)))
     ;; Two shots that are close together may be spent on one invader.
     (define spaced? (for/and ([s (in-list (view-shots v))])
                       (> (- (thing-y shot) (thing-y s)) (thing-height target))))
     (if (and aimed? spaced? (< (length (view-shots v)) most)) (list " " turn) (list turn))]))

;; targets : View -> [List-of Thing]
;; the invaders that no shot is on its way to, where they will be when another gets there
(define (targets v)
  (define c (view-cast v))
  (define invader (lowest (view-invaders v)))
  (define (in-place? i) (for*/or ([row (cast-rows c)] [j row]) (= (thing-x i) (thing-x j))))
  (define (ahead game)
    (define climb (max 0 (- (thing-y (cast-ship c)) (bottom invader))))
    (game-tick game (quotient climb (max 1 (- (bullet-speed (cast-shot c)))))))
  (define later (and invader (not (in-place? invader)) (leap v ahead)))
  (if (and later (pair? (view-invaders later)))
      (view-invaders later)
      (for/fold ([free (view-invaders v)]) ([s (in-list (view-shots v))])
        (define (in-path? i) (and (<= (left i) (thing-x s) (right i)) (< (top i) (thing-y s))))
        (remq (lowest (filter in-path? free)) free))))

;; shoot-until : Trail Policy [View -> Boolean] -> Trail
;; flies until done?, or until the invaders stop getting fewer
(define (shoot-until trail policy done?)
  (define start (first trail))
  (define (progress? trail) (< (invaders-left (first trail)) (invaders-left start)))
  (cond [(or (over? start) (done? start) (not (cast-shot (view-cast start)))) trail]
        [else (define longer (fly trail policy LONGEST-DROUGHT progress?))
              (if (progress? longer) (shoot-until longer policy done?) longer)]))

;; wait-until : Trail Natural [View -> Boolean] -> Trail
;; keeps the ship at the left edge until done?, or for so many ticks. While no invader is above
;; the ship, nobody need watch, and the trail leaves those ticks out.
(define (wait-until trail ticks done?)
  (define limit (+ (view-ticks (first trail)) ticks))
  (define (sheltered? v)
    (define ship (view-ship v))
    (and ship (<= (view-x v) (near-edge v "left"))
         (andmap (λ (b) (> (left b) (+ (right ship) (half (thing-width ship))))) (view-bombs v))
         (andmap (λ (i) (> (thing-x i) (+ (right ship) (half (thing-width ship))))) (view-invaders v))))
  (let wait ([trail trail])
    (define now (first trail))
    (define later
      (and (sheltered? now)
           (leap now (λ (game) (game-tick (game-press game (arrow now -1000)) LEAP)))))
    (cond [(or (over? now) (done? now) (>= (view-ticks now) limit)) trail]
          [(and later (sheltered? later) (not (done? later))) (wait (cons later trail))]
          [else
           (define longer (fly trail (go-to (near-edge now "left")) LEAP (λ (t) (done? (first t)))))
           (if (> (view-ticks (first longer)) (view-ticks now)) (wait longer) longer)])))

;; resumed : View -> [Maybe View]
;; the view once the ship answers the arrows again, or #f if the game has ended. A game may end by
;; stopping its big-bang, or only by standing still.
(define (resumed v)
  (define (words v) (filter (λ (t) (and (text? t) (empty? (numbers-in t)))) (view-signs v)))
  (define (flies? before after)
    (and (not (jumped? before after)) (not (= (view-x before) (view-x after)))))
  (let wait ([v v] [ticks 0])
    (define key (arrow v (half (view-width v))))
    (define one (next v key))
    (define two (next one key))
    ;; A key may also begin a new game, which takes away the words about the last one.
    (cond [(and (view-ship v) (flies? v one) (flies? one two)
                (<= (invaders-left two) (invaders-left v))
                (empty? (without (only (words v) (words (next v))) (words two))))
           two]
          [(or (over? v) (> ticks LONGEST-PAUSE)) #f]
          [else (wait (next v) (add1 ticks))])))
