#lang racket
;; A game as its player sees it, one tick at a time.
(require posn/watch "things.rkt" "cast.rkt")
(provide (except-out (struct-out view) view) (struct-out lore) first-view next leap reseeded
         view-width view-height view-speed view-ticks over? invaders-left
         new-bombs bomb-near? jumped? stalled? wrong unsure
         (all-from-out "things.rkt" "cast.rkt" posn/watch))

(struct view (cast lore game ship x invaders shots bombs signs))
;; A View is (view Cast Lore Game [Maybe Thing] Integer
;;                 [List-of Thing] [List-of Thing] [List-of Thing] [List-of Thing])
;; what is in a game's frame, where x is the place at which the ship was last seen.
;; A game that is over has nothing in view.

(struct lore (roles scenery [caution #:mutable] [west #:mutable] [east #:mutable]))
;; A Lore is (lore [Hash Look Role] [Hash Place [List-of Thing]] Natural Integer Integer)
;; what all the views of a game have learned of it: the role of each look, what stands still where,
;; the pixels to keep between the ship and a bomb, and the least and the most x of the ship

;; A Role is one of 'invader, 'shot, 'bomb, 'sign (such as the score, or a star),
;; or 'bullet, when its look does not tell a shot from a bomb.

(define (view-width v) (cast-width (view-cast v)))
(define (view-height v) (cast-height (view-cast v)))
(define (view-speed v) (cast-speed (view-cast v)))
(define (view-ticks v) (game-ticks (view-game v)))
(define (over? v) (game-over? (view-game v)))
(define (invaders-left v) (length (view-invaders v)))

;; wrong, unsure : View String Any ... -> Nothing
;; end the test with a message, written as for format, and the frame
(define (wrong v . message) (fail-at (view-game v) (apply format message)))
(define (unsure v . message) (cannot-tell (view-game v) (apply format message)))

;; first-view : -> View
(define (first-view)
  (define c (find-cast))
  (define roles (make-hasheqv))
  (define (assign! role things)
    (for ([t things]) (hash-set! roles (thing-look t) role)))
  (define shots (if (cast-shot c) (list (bullet-thing (cast-shot c))) '()))
  (define bombs (if (cast-bomb c) (list (bullet-thing (cast-bomb c))) '()))
  (assign! 'sign (cons (cast-ship c) (cast-scenery c)))
  (assign! 'invader (append* (cast-rows c)))
  (assign! 'shot shots)
  (assign! (if (ormap (λ (s) (ormap (λ (b) (alike? s b)) bombs)) shots) 'bullet 'bomb) bombs)
  (define scenery (make-hasheqv))
  (for ([t (cast-scenery c)]) (hash-update! scenery (place-of t) (λ (others) (cons t others)) '()))
  (define margin (half (thing-width (cast-ship c))))
  (define known (lore roles scenery 1 margin (- (cast-width c) margin)))
  (look (view c known #f #f (thing-x (cast-ship c)) '() '() '() '()) (cast-game c)))

;; place-of : Thing -> Place
;; one number for its x and y
(define (place-of t)
  (+ (* 4096 (thing-y t)) (thing-x t)))

;; next : View KeyEvent ... -> View
;; the view after these keys and one tick. The space bar is tapped, and any other key is held.
(define (next v . keys)
  (define (press key game) (if (string=? key " ") (tap game key) (game-press game key)))
  (look v (game-tick (foldl press (view-game v) keys))))

;; leap : View [Game -> Game] -> View
;; the view after change, which must not be long if a shot is in flight
(define (leap v change)
  (look v (change (view-game v))))

;; reseeded : View Natural -> View
(define (reseeded v luck)
  (struct-copy view v [game (game-reseed (view-game v) luck)]))

;; look : View Game -> View
;; the view of game, which came soon after before
(define (look before game)
  (define c (view-cast before))
  (define things (if (game-over? game) '() (things-of game)))
  (define (scenery? t) (among? t (hash-ref (lore-scenery (view-lore before)) (place-of t) '())))
  (define ship
    (best (λ (t) (abs (- (thing-x t) (view-x before))))
          (filter (λ (t) (and (ship-like? (cast-ship c) t) (not (scenery? t)))) things)))
  (define-values (invaders shots bombs bullets signs)
    (for/fold ([invaders '()] [shots '()] [bombs '()] [bullets '()] [signs '()])
              ([t (in-list things)] #:unless (eq? t ship))
      (define role (role-of t things before))
      (cond [(or (eq? role 'sign) (scenery? t)) (values invaders shots bombs bullets (cons t signs))]
            [(eq? role 'invader) (values (cons t invaders) shots bombs bullets signs)]
            [(eq? role 'shot) (values invaders (cons t shots) bombs bullets signs)]
            [(eq? role 'bomb) (values invaders shots (cons t bombs) bullets signs)]
            [else (values invaders shots bombs (cons t bullets) signs)])))
  (define rising (rising-among bullets before))
  (view c (view-lore before) game ship (if ship (thing-x ship) (view-x before))
        invaders (append rising shots) (append (remq* rising bullets) bombs) signs))

;; role-of : Thing [List-of Thing] View -> Role
;; Invaders may wave their arms and bombs may have many colors, so new looks are learned as they come.
(define (role-of t things v)
  (define roles (lore-roles (view-lore v)))
  (or (hash-ref roles (thing-look t) #f)
      (let* ([c (view-cast v)]
             [role (cond [(and (ormap (λ (row) (similar-size? (first row) t)) (cast-rows c))
                               (in-formation? t things))
                          'invader]
                         [(and (cast-bomb c) (similar-size? (bullet-thing (cast-bomb c)) t)
                               (empty? (numbers-in t)))
                          'bullet]
                         [else 'sign])])
        (hash-set! roles (thing-look t) role)
        role)))

;; rising-among : [List-of Thing] View -> [List-of Thing]
;; the bullets that are where a shot of before must now be, or have just left the ship
(define (rising-among bullets before)
  (define c (view-cast before))
  (define shot (cast-shot c))
  (define (at-muzzle? b)
    (and (within? (thing-y b) (thing-y (bullet-thing shot)) 1)
         (within? (thing-x b) (view-x before) (+ (thing-width (cast-ship c)) (cast-speed c)))))
  (cond [(or (not shot) (empty? bullets)) '()]
        [else (define others (unexplained bullets (view-shots before) shot 1))
              (append (remq* others bullets)
                      (unexplained (filter at-muzzle? others) (view-bombs before) (cast-bomb c) 1))]))

;; unexplained : [List-of Thing] [List-of Thing] Bullet Natural -> [List-of Thing]
;; things, less one for each of earlier that has flown on for a tick, give or take tolerance
(define (unexplained things earlier kind tolerance)
  (for/fold ([things things]) ([old (in-list earlier)])
    (define (miss t) (abs (- (thing-y t) (thing-y old) (bullet-speed kind))))
    (define (follows? t) (and (within? (thing-x t) (thing-x old) 1) (<= (miss t) tolerance)))
    (remq (best miss (filter follows? things)) things)))

;; new-bombs : View View -> [List-of Thing]
(define (new-bombs before after)
  (define kind (cast-bomb (view-cast after)))
  (unexplained (view-bombs after) (view-bombs before) kind (* 2 (abs (bullet-speed kind)))))

;; bomb-near? : View -> Boolean
;; could a game fairly take the ship to be hit, now or on the next tick?
(define (bomb-near? v)
  (define ship (view-ship v))
  (and ship
       (for/or ([b (in-list (view-bombs v))])
         (close? b ship
                 (+ (half (thing-width ship)) (view-speed v))
                 (+ (thing-height ship) (* 2 (abs (bullet-speed (cast-bomb (view-cast v))))))))))

;; jumped?, stalled? : View View -> Boolean
;; has the ship gone, or gone further than it can fly; and do the bombs hang in the air?
(define (jumped? before after)
  (or (not (view-ship after))
      (not (within? (view-x before) (view-x after) (+ 2 (* 2 (view-speed after)))))))
(define (stalled? before after)
  (and (pair? (view-bombs after)) (empty? (without (view-bombs before) (view-bombs after)))
       (empty? (without (view-bombs after) (view-bombs before)))))
