#lang racket
;; A player who flies into bombs, to see what comes of it.
(require "pilot.rkt")
(provide (struct-out hit) hits-until-the-end harmed-by-a-miss off-center? crowded?
         (all-from-out "pilot.rkt"))

(struct hit (before signs after))
;; A Hit is (hit View [List-of Thing] (U View 'ended 'ignored))
;; the view just before a bomb struck the ship, the signs that had been steady until then,
;; and the view once play went on, if the game took any notice and did not end

(define LONGEST-SEARCH 1500)
;; A ship may be shielded for a while after it is hit.
(define LONGEST-SHIELD 200)
(define TRIES 24)
(define LONGEST-WATCH 300)

;; hits-until-the-end : View Natural -> [NEList-of Hit]
;; one hit after another, until one ends the game or is ignored, or there are so many
(define (hits-until-the-end v most)
  (unless (cast-bomb (view-cast v))
    (unsure v "the invaders never fire, so the ship could not be hit"))
  (define taken
    (or (for/or ([luck TRIES]) (take-hit (after-a-while v luck) (< luck (sub1 TRIES))))
        (unsure v "no bullet could be made to hit the ship")))
  (define after (hit-after taken))
  (cons taken (if (and (view? after) (> most 1)) (hits-until-the-end after (sub1 most)) '())))

;; harmed-by-a-miss : View -> [Maybe View]
;; the view just before a distant bomb harmed the ship, if that happens with other luck too
(define (harmed-by-a-miss v)
  (and (cast-bomb (view-cast v))
       (let try ([luck 0] [strays '()])
         (define x (- (quotient (view-width v) 4) (* 7 (remainder luck 8))))
         (define harmed (and (< luck TRIES) (watch-misses (after-a-while v luck) x)))
         (cond [(not harmed) #f]
               [(not (missed? harmed)) (try (add1 luck) strays)]
               [(= (length strays) 2) harmed]
               [else (try (add1 luck) (cons harmed strays))]))))

;; watch-misses : View Integer -> [Maybe View]
;; the view just before the ship came to harm while it dodged about x, if it did
(define (watch-misses start x)
  (let go ([now start])
    (define later (next now (dodging now x)))
    (cond [(or (not (view-ship now)) (> (view-ticks now) (+ (view-ticks start) LONGEST-WATCH))) #f]
          [(or (jumped? now later) (stalled? now later)) now]
          [else (go later)])))

;; missed? : View -> Boolean
;; is a bomb about level with the ship, while every bomb and invader is well clear of it?
(define (missed? v)
  (define ship (view-ship v))
  (define down (+ (thing-height ship) (* 2 (abs (bullet-speed (cast-bomb (view-cast v)))))))
  (define clear (max 60 (+ (thing-width ship) (* 2 (view-speed v)))))
  (define (any-within? things across) (ormap (λ (t) (close? t ship across down)) things))
  (and (any-within? (view-bombs v) (view-width v))
       (not (any-within? (view-bombs v) clear))
       (not (any-within? (view-invaders v) (view-width v)))))

;; after-a-while : View Natural -> View
;; a start with other luck, and with other bombs in the air
(define (after-a-while v luck)
  (first (fly (list (reseeded v luck)) (go-to (quotient (view-width v) 4)) (* 3 luck) #:setbacks 2)))

;; off-center? : View Integer -> Boolean
;; is x so far from the middle that a ship which was put back there would be seen to jump?
(define (off-center? v x)
  (not (within? x (half (view-width v))
                (+ (thing-width (cast-ship (view-cast v))) (* 5 (view-speed v))))))

;; take-hit : View Boolean -> [Maybe Hit]
;; A clean hit is away from the middle, and could not be followed at once by another.
(define (take-hit start clean?)
  (let go ([now start] [steady (signs-of start)] [grazes '()])
    (define later (next now (into-a-bomb now clean?)))
    (define kept (only steady (view-signs later)))
    ;; A timer or a twinkling star changes on the first tick too, and is then forgotten.
    (define signs-changed? (and (not (eq? now start)) (< (length kept) (length steady))))
    (cond
      [(and (bomb-near? now) (or (jumped? now later) (stalled? now later) signs-changed?))
       (and (not (and clean? (crowded? now)))
            (hit now steady (or (resumed later) 'ended)))]
      [(and (>= (length grazes) 6) (> (- (first grazes) (last grazes)) LONGEST-SHIELD) (struck? now))
       (hit now steady 'ignored)]
      [(or (over? later) (> (- (view-ticks now) (view-ticks start)) LONGEST-SEARCH)) #f]
      [else (go later kept (if (struck? now) (cons (view-ticks now) grazes) grazes))])))

;; signs-of : View -> [List-of Thing]
;; the signs that are large enough to say something, and are no part of an invader or the ship
(define (signs-of v)
  (define (part? t) (ormap (λ (i) (close? t i 0 0)) (view-invaders v)))
  (filter (λ (t) (and (>= (thing-height t) 6) (not (part? t)))) (view-signs v)))

;; ticks-to-ship : View Thing -> Integer
(define (ticks-to-ship v bomb)
  (define c (view-cast v))
  (quotient (- (thing-y (cast-ship c)) (thing-y bomb)) (max 1 (bullet-speed (cast-bomb c)))))

;; into-a-bomb : View Boolean -> KeyEvent
(define (into-a-bomb v clean?)
  (define (in-reach? b)
    (and (or (not clean?) (off-center? v (thing-x b)))
         (within? (thing-x b) (view-x v) (* (view-speed v) (add1 (ticks-to-ship v b))))))
  (define bomb (lowest (filter in-reach? (view-bombs v))))
  (if bomb (arrow v (thing-x bomb)) (dodging v (quotient (view-width v) 4))))

;; struck? : View -> Boolean
;; is a bomb squarely on the ship, or about to be?
(define (struck? v)
  (for/or ([b (view-bombs v)])
    (and (= (ticks-to-ship v b) 0)
         (within? (thing-x b) (view-x v) (quotient (thing-width (cast-ship (view-cast v))) 3)))))

;; crowded? : View -> Boolean
;; is a second bomb about to land where the ship is, or in the middle?
(define (crowded? v)
  (define ship (view-ship v))
  (define (lands? b)
    (define room (+ (half (+ (thing-width ship) (thing-width b))) (* 3 (view-speed v))))
    (and (close? b ship (view-width v) (* 4 (bullet-speed (cast-bomb (view-cast v)))))
         (or (within? (thing-x b) (view-x v) room)
             (within? (thing-x b) (half (view-width v)) room))))
  (> (count lands? (view-bombs v)) 1))
