#lang racket
;; Who is who in a game. The handout fixes no names and no pictures, so each part is known by what
;; it does: the invaders stand in rows, the ship answers the arrows, a shot comes of the space bar,
;; and a bomb, which is an invader's bullet, falls unasked.
(require posn/watch 2htdp/image "things.rkt")
(provide (struct-out cast) (struct-out bullet) find-cast tap ship-like?)

(struct cast (game width height rows ship scenery speed swapped? shot bomb fires-by-chance?))
;; A Cast is (cast Game Natural Natural [List-of [List-of Thing]] Thing [List-of Thing]
;;                 Natural Boolean [Maybe Bullet] [Maybe Bullet] Boolean)
;; the game as play begins, and its size; the invaders, the ship and all else in its frame;
;; the ship's pixels a tick, and whether the arrows are mixed up; the two kinds of bullet;
;; and whether it takes luck for an invader to fire

(struct bullet (thing speed))
;; A Bullet is (bullet Thing Integer): one when it first shows, and its pixels a tick downward

(define START-KEYS '("\r" " " "s" "p" "y" "n" "1" "up" "escape"))
(define LONGEST-WAIT-FOR-A-BOMB 400)

;; tap : Game KeyEvent -> Game
(define (tap game key)
  (game-release (game-press game key) key))

;; find-cast : -> Cast
(define (find-cast)
  (define game (past-title (start-game)))
  (define frame (game-frame game))
  (define things (things-in frame))
  (define rows (formation-in things))
  (when (empty? rows)
    (if (or (> (length things) 12) (and (empty? things) (not (still? game))))
        (cannot-tell game "no rows of invaders could be made out")
        (fail-at game "no rows of invaders are drawn")))
  (define others (remq* (append* rows) things))
  (define ship (or (find-ship game others (image-width frame) (image-height frame))
                   (fail-at game "no ship is drawn")))
  (define scenery (remq ship others))
  (define leftward (travel game ship scenery "left"))
  (define rightward (travel game ship scenery "right"))
  (define shot (find-shot game ship))
  (define bomb (find-bomb game (append* rows) ship scenery shot))
  (cast game (image-width frame) (image-height frame) rows ship scenery
        (max 1 (abs leftward) (abs rightward)) (> leftward 0 rightward)
        shot bomb (and bomb (fires-by-chance? game (bullet-thing bomb)))))

;; fires-by-chance? : Game Thing -> Boolean
(define (fires-by-chance? game bomb)
  (define (bombs game) (count (λ (t) (similar-size? bomb t)) (things-of game)))
  (for/or ([luck 6])
    (= (bombs game) (bombs (game-tick (game-reseed game luck))))))

;; still? : Game -> Boolean
(define (still? game)
  (equal? (game-frame game) (game-frame (game-tick game 20))))

;; formation-in : [List-of Thing] -> [List-of [List-of Thing]]
;; the top rows; those far below are shields or lives
(define (formation-in things)
  (let take-near ([rows (rows-among things)])
    (match rows
      [(list* (cons a _) (cons b _) _)
       #:when (< (- (thing-y b) (thing-y a)) (* 5 (thing-height a)))
       (cons (first rows) (take-near (rest rows)))]
      [_ (if (empty? rows) '() (list (first rows)))])))

;; past-title : Game -> Game
;; the game once play has begun, which may take a key, a click or a countdown
(define (past-title game)
  (define (has-rows? g) (pair? (formation-in (things-of g))))
  (define (playing? g) (and (has-rows? g) (pair? (steered g "left" "right"))))
  (define (openings)
    (define frame (game-frame game))
    (define (mouse g event) (game-mouse g (half (image-width frame)) (half (image-height frame)) event))
    (for*/list ([wait '(0 1 30 120)]
                [begun (append (list game)
                               (map (λ (key) (tap game key)) START-KEYS)
                               (list (mouse (mouse game "button-down") "button-up")))])
      (game-tick begun wait)))
  (cond [(playing? game) game]
        [else (define games (openings))
              (or (findf playing? games) (findf has-rows? games) game)]))

;; steered : Game KeyEvent KeyEvent -> [List-of Thing]
;; what is seen soon after one key, but not after the other
(define (steered game one other)
  (define (after key) (things-of (game-tick (game-press game key) 2)))
  (without (after one) (after other)))

;; find-ship : Game [List-of Thing] Natural Natural -> [Maybe Thing]
;; the one of things that the arrows move or, if none does, the one that is where a ship belongs
(define (find-ship game things width height)
  (define moved (largest (steered game "left" "right")))
  (define (is-low? t) (and (> (thing-y t) (* 2/3 height)) (empty? (numbers-in t))
                           (< 8 (thing-width t) (/ width 4))))
  (define (from-middle t) (abs (- (thing-x t) (half width))))
  (or (and moved (best (λ (t) (distance t moved)) (filter (λ (t) (similar-size? moved t)) things)))
      (best from-middle (filter is-low? things))))

;; ship-like? : Thing Thing -> Boolean
;; could t be this ship at another time? It may be drawn facing the way that it goes.
(define (ship-like? ship t)
  (and (within? (thing-y t) (thing-y ship) 4)
       (or (alike? ship t)
           (and (similar-size? ship t)
                (equal? (thing-color ship) (thing-color t))
                (eq? (text? ship) (text? t))))))

;; travel : Game Thing [List-of Thing] KeyEvent -> Integer
;; the pixels a tick that the ship goes to the right while key is held
(define (travel game ship scenery key)
  (define later (for/fold ([g game]) ([_ 4]) (game-tick (game-press g key))))
  (define moved (findf (λ (t) (and (ship-like? ship t) (not (among? t scenery)))) (things-of later)))
  (if moved (round (/ (- (thing-x moved) (thing-x ship)) 4)) 0))

;; in-flight : Thing Game [List-of Thing] (U 1 -1) -> [Maybe Bullet]
;; t as a bullet, if it goes up or down in the next ticks. The way that it should go is tried first.
(define (in-flight t game scenery way)
  (define (follow t game)
    (define things (things-of game))
    ;; A bullet may flicker from one color to another.
    (define twins (filter (λ (u) (alike? t u)) things))
    (define (cost u)
      (+ (* 100 (abs (- (thing-x u) (thing-x t))))
         (distance u t)
         (if (positive? (* way (- (thing-y u) (thing-y t)))) 0 90)))
    (best cost (without (if (empty? twins) (filter (λ (u) (same-size? t u)) things) twins)
                        (cons t scenery))))
  (define second (follow t (game-tick game)))
  (define third (and second (follow second (game-tick game 2))))
  (and third
       (not (= (thing-y t) (thing-y third)))
       (bullet t (round (/ (- (thing-y third) (thing-y t)) 2)))))

;; find-shot : Game Thing -> [Maybe Bullet]
(define (find-shot game ship)
  (for*/or ([wait (in-range 1 5)]
            [fired (in-value (game-tick (tap game " ") wait))]
            [usual (in-value (things-of (game-tick game wait)))]
            [t (sort (without (things-of fired) usual) < #:key (λ (t) (distance t ship)))])
    (in-flight t fired usual -1)))

;; find-bomb : Game [List-of Thing] Thing [List-of Thing] [Maybe Bullet] -> [Maybe Bullet]
(define (find-bomb start invaders ship scenery shot)
  (define biggest (area (largest invaders)))
  (define (newcomers things)
    (define moved (without scenery things))
    ;; Stars may drift down too, but they were there from the start.
    (define (drifts? t)
      (and (ormap (λ (s) (alike? s t)) moved)
           (not (and shot (similar-size? t (bullet-thing shot))
                     (<= (count (λ (s) (alike? s t)) scenery) 10)))))
    (define (invader? t)
      (or (ormap (λ (i) (alike? i t)) invaders)
          (and (ormap (λ (i) (similar-size? i t)) invaders) (in-formation? t things))))
    (filter (λ (t) (and (<= (area t) biggest) (not (invader? t)) (not (ship-like? ship t))
                        (not (among? t scenery)) (empty? (numbers-in t)) (not (drifts? t))))
            things))
  (let wait ([game (game-tick start)])
    (and (not (game-over? game))
         (< (- (game-ticks game) (game-ticks start)) LONGEST-WAIT-FOR-A-BOMB)
         (or (for/or ([t (sort (newcomers (things-of game)) > #:key thing-y)])
               (in-flight t game scenery 1))
             (wait (game-tick game 2))))))
