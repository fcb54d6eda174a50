#lang racket
(require rackunit "../support/pilot.rkt")

;; bombing-view : -> View
(define (bombing-view)
  (define v (first-view))
  (unless (cast-bomb (view-cast v))
    (wrong (leap v (λ (game) (game-tick game 400))) "no invader has fired a bullet that flies"))
  v)

;; keeping-safe : View -> Policy
(define (keeping-safe v)
  (go-to (near-edge v "left")))

(struct firing (bomb trail))
;; A Firing is (firing Thing Trail): a bomb, and the flight up to where it first shows

(define (firing-after f) (first (firing-trail f)))

;; firings : Trail -> [List-of Firing]
(define (firings trail)
  (let search ([trail trail] [found '()])
    (match trail
      [(list* after before _)
       (search (rest trail) (append (map (λ (b) (firing b trail)) (new-bombs before after)) found))]
      [_ found])))

;; watch-firings : View Natural -> [List-of Firing]
;; the next so many, or as many as come in a fair time
(define (watch-firings v wanted)
  (let watch ([trail (list v)] [rounds 0])
    (define seen (firings trail))
    (if (or (>= (length seen) wanted) (> rounds 25))
        seen
        (watch (fly trail (keeping-safe v) 30 #:lucky? #f) (add1 rounds)))))

(test-case "the invaders' bullets fall straight down at a steady speed"
  (define start (bombing-view))
  (define speed (bullet-speed (cast-bomb (view-cast start))))
  (define (bombs-in? trail) (pair? (view-bombs (first trail))))
  (define trail (fly (list start) (keeping-safe start) 500 bombs-in? #:lucky? #f))
  (unless (bombs-in? trail) (unsure (first trail) "no bullet was fired"))
  (for/fold ([v (first trail)] [bomb (lowest (view-bombs (first trail)))] [step #f]) ([_ 10])
    (define later (next v))
    (define (fall b) (- (thing-y b) (thing-y bomb)))
    (define (below? b) (and (within? (thing-x b) (thing-x bomb) 1) (positive? (fall b))))
    (define fallen (or (best (λ (b) (abs (- (fall b) (or step speed)))) (filter below? (view-bombs later)))
                       (wrong later "a bullet does not fall straight down")))
    (unless (within? (fall fallen) (or step (fall fallen)) 1)
      (wrong later "a bullet fell ~a pixels, and later ~a," step (fall fallen)))
    (values later fallen (or step (fall fallen))))
  (void))

(test-case "at most ten of their bullets are in flight"
  (define start (bombing-view))
  (define (bombs v) (length (view-bombs v)))
  (define (check v)
    (when (> (bombs v) 10) (wrong v "~a of the invaders' bullets in flight" (bombs v))))
  ;; Invaders that seldom fire would seldom reach the limit, so each tick has the busiest of many lucks.
  (for/fold ([v start] [ticks-at-ten 0]) ([tick 150] #:break (or (> ticks-at-ten 5) (bomb-near? v)))
    (define busiest
      (for/fold ([busiest #f]) ([luck 25] #:break (and busiest (< (bombs v) (min 8 (bombs busiest)))))
        (define later (next (reseeded v (+ luck (* 25 tick)))))
        (if (and busiest (>= (bombs busiest) (bombs later))) busiest later)))
    (check busiest)
    (values busiest (if (= (bombs busiest) 10) (add1 ticks-at-ten) ticks-at-ten)))
  (for-each check (reverse (fly (list start) (keeping-safe start) 100 #:lucky? #f))))

(test-case "they go on firing, from invaders chosen at random"
  (define start (bombing-view))
  (define (column f)
    (- (thing-x (firing-bomb f)) (apply min (map thing-x (view-invaders (firing-after f))))))
  (define seen (watch-firings (reseeded start 1) 16))
  (define columns (map column seen))
  (define end (if (empty? seen) start (firing-after (last seen))))
  (define (same-without-luck?)
    (define again (map column (watch-firings (reseeded start 2) 16)))
    (andmap values (for/list ([a columns] [b again]) (= a b))))
  (define strides (for/list ([a columns] [b (rest (append columns '(0)))]) (- b a)))
  (cond [(and (<= (length seen) 11) (fires-no-more? end))
         (wrong end "the invaders fired ~a bullets and then no more, the last" (length seen))]
        [(< (length seen) 8) (unsure end "the invaders fired only ~a bullets" (length seen))]
        [(< (length (remove-duplicates columns (λ (a b) (within? a b 8)))) 3)
         (wrong end "~a bullets have all come from the same one or two columns" (length seen))]
        ;; A game may carry random numbers of its own, which luck does not change.
        [(and (<= (length (remove-duplicates strides)) 4) (same-without-luck?))
         (wrong end "the invaders fire in a fixed order, as they still do")]))

;; fires-no-more? : View -> Boolean
(define (fires-no-more? v)
  (define later (first (fly (list v) (keeping-safe v) 200)))
  (and (view-ship later)
       (for/and ([luck 300]) (empty? (new-bombs later (next (reseeded later luck)))))))

(test-case "each bullet comes from an invader that is still there"
  (define start (bombing-view))
  (define speed (abs (bullet-speed (cast-bomb (view-cast start)))))
  (define (thinned? v) (<= (invaders-left v) (* 2/3 (invaders-left start))))
  (define trail (shoot-until (list start) (shoot 3) thinned?))
  (for ([f (append (firings trail) (watch-firings (first trail) 25))])
    (define bomb (firing-bomb f))
    (define (source? i)
      (and (close? bomb i 2 (+ (* 2 speed) (half (thing-height i))))
           (>= (+ (bottom bomb) speed) (top i))))
    (unless (ormap source? (append-map view-invaders (latest (firing-trail f) 3)))
      (wrong (firing-after f) "a bullet appeared at (~a, ~a), where there is no invader,"
            (thing-x bomb) (thing-y bomb)))))
