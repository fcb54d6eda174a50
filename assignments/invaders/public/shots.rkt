#lang racket
(require rackunit "../support/pilot.rkt")

;; armed-view : -> View
(define (armed-view)
  (define v (first-view))
  (unless (cast-shot (view-cast v))
    (wrong (next (next v " ")) "the space bar fires nothing that flies,"))
  v)

;; shots-in : Trail -> Natural
(define (shots-in trail)
  (length (view-shots (first trail))))

;; firing-at-the-edge : View -> Policy
(define ((firing-at-the-edge start) v)
  (list " " (dodging v (near-edge start "left"))))

(test-case "the space bar fires one shot from the ship, straight up at a steady speed"
  (define start (armed-view))
  (define ship (cast-ship (view-cast start)))
  (define idle (fly (list start) (λ (v) (list (arrow v 0))) 12))
  (when (ormap (λ (v) (> (length (view-shots v)) (length (view-shots start)))) idle)
    (wrong (first idle) "a shot was fired without the space bar, and is in flight"))
  ;; By now the ship has moved, so a shot from a fixed place does not come from it.
  (define before (first idle))
  (define flight
    (filter (λ (v) (pair? (view-shots v)))
            (reverse (fly (list (next before " ")) (λ (v) '()) 8))))
  (when (empty? flight) (wrong (next before " ") "the space bar fired nothing"))
  (for ([v flight] #:when (> (length (view-shots v)) (add1 (length (view-shots start)))))
    (wrong v "one press of the space bar put ~a shots in flight" (length (view-shots v))))
  (define path (map (λ (v) (lowest (view-shots v))) flight))
  (define steps (for/list ([a path] [b (rest path)]) (- (thing-y a) (thing-y b))))
  (unless (close? (first path) (view-ship before) (* 2 (view-speed start))
                  (+ (thing-height ship) (* 2 (apply max 0 steps))))
    (wrong (first flight) "the shot does not start at the ship"))
  (unless (and (andmap (λ (shot) (within? (thing-x shot) (thing-x (first path)) 1)) path)
               (andmap positive? steps))
    (wrong (last flight) "the shot does not fly straight up"))
  (unless (andmap (λ (step) (within? step (first steps) 1)) steps)
    (wrong (last flight) "the shot's speed is not steady: it rose ~a" steps)))

(test-case "no other key fires"
  (define start (armed-view))
  (for ([key '("left" "right" "j" "7")])
    ;; An error on such a key costs the marks of another problem.
    (define v (with-handlers ([exn:fail? (λ (_) start)]) (next (next start key))))
    (when (> (length (view-shots v)) (length (view-shots start)))
      (wrong v "the key ~s fired a shot" key))))

(test-case "three shots can be in flight, and no more"
  (define start (armed-view))
  (define burst (for/fold ([v start]) ([_ 2]) (next v " " " " " " " " " ")))
  (define trail (fly (list start) (firing-at-the-edge start) 150 (λ (trail) (> (shots-in trail) 3))))
  (define busiest (argmax (λ (v) (length (view-shots v))) (append (reverse trail) (list burst))))
  (define most (length (view-shots busiest)))
  (cond [(> most 3) (wrong busiest "~a shots in flight" (if (= most 4) "four" most))]
        [(< most 3) (wrong busiest "however often the space bar is pressed, only ~a in flight" most)]))

(test-case "a shot that leaves the scene makes room for another"
  (define start (armed-view))
  (define speed (abs (bullet-speed (cast-shot (view-cast start)))))
  (define (leaving? shot) (< (top shot) (+ (* 2 speed) (quotient (view-height start) 20))))
  (define misses
    (match-lambda
      [(list* later earlier older)
       (+ (max 0 (- (count leaving? (view-shots earlier)) (count leaving? (view-shots later))))
          (misses (cons earlier older)))]
      [_ 0]))
  (define (jammed? trail)
    (and (> (length trail) 60) (andmap (λ (v) (empty? (view-shots v))) (take trail 60))))
  (let fire ([trail (list start)] [rounds 0])
    (cond [(jammed? trail)
           (wrong (first trail) "no shot is in the scene, yet the space bar fires nothing")]
          [(> (misses trail) 3) (void)]
          [(> rounds 20) (unsure (first trail) "too few shots could be made to miss")]
          [else (fire (fly trail (firing-at-the-edge start) 40) (add1 rounds))])))

(test-case "a shot is the same size as an invader's bullet"
  (define start (armed-view))
  (define c (view-cast start))
  (define shot (bullet-thing (cast-shot c)))
  (define bomb (if (cast-bomb c) (bullet-thing (cast-bomb c)) shot))
  (define (length-of t) (max (thing-width t) (thing-height t)))
  ;; Two shapes cannot have quite one size, so either measure will do.
  (unless (or (< 2/3 (/ (area shot) (max 1 (area bomb))) 3/2)
              (within? (length-of shot) (length-of bomb) (/ (length-of shot) 5)))
    (wrong (first (fly (list start) (λ (v) '(" ")) 100 (λ (t) (pair? (view-bombs (first t)))) #:lucky? #f))
          "a shot is ~a by ~a pixels, and an invader's bullet ~a by ~a,"
          (thing-width shot) (thing-height shot) (thing-width bomb) (thing-height bomb))))
