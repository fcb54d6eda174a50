#lang racket
(require rackunit "../support/pilot.rkt")

;; showing : View Natural -> [List-of Thing]
;; the signs that have this number in them
(define (showing v n)
  (filter (λ (t) (memv n (numbers-in t))) (view-signs v)))

;; top-middle? : View Thing -> Boolean
(define (top-middle? v t)
  (and (< (top t) (/ (view-height v) 5))
       (within? (thing-x t) (half (view-width v)) (/ (view-width v) 6))))

;; volley : View -> Trail
(define (volley start)
  (shoot-until (list start) (shoot 3) (λ (v) (<= (invaders-left v) (- (invaders-left start) 6)))))

;; check-scored : View -> Void
;; fails unless there is a score of 0 to read. One that is drawn with shapes needs a person.
(define (check-scored start)
  (when (empty? (showing start 0))
    (define end (first (volley start)))
    (define (at-the-top v) (filter (λ (t) (and (top-middle? v t) (> (thing-height t) 8))) (view-signs v)))
    (define changed (without (at-the-top end) (at-the-top start)))
    (if (and (pair? changed) (pair? (at-the-top start)) (not (ormap text? changed)))
        (unsure end "the score is not text, and could not be read")
        (wrong start "no score of 0 is shown"))))

(test-case "the score starts at 0, at the top and in the middle"
  (define start (first-view))
  (check-scored start)
  (unless (ormap (λ (t) (top-middle? start t)) (showing start 0))
    (wrong start "the score is not at the top and in the middle")))

(test-case "each invader that is hit adds 3 points"
  (define start (first-view))
  (when (andmap (λ (t) (empty? (numbers-in t))) (view-signs start)) (check-scored start))
  (define trail (volley start))
  (define (hits v) (- (invaders-left start) (invaders-left v)))
  (when (zero? (hits (first trail))) (unsure (first trail) "no invader could be destroyed"))
  (define views (reverse (fly trail (go-to (view-x (first trail))) 3)))
  ;; The score may be a tick ahead of the picture, or a tick behind.
  (for ([before views] [v (cdr views)] [after (cddr views)]
        #:when (and (view-ship v) (= (hits before) (hits after)) (empty? (showing v (* 3 (hits v))))))
    (wrong v "~a, which should make ~a, but the scene shows ~a"
          (if (= (hits v) 1) "1 invader is hit" (format "~a invaders are hit" (hits v)))
          (* 3 (hits v))
          (string-join (for/list ([t (view-signs v)] #:when (pair? (numbers-in t))) (~s (thing-text t)))
                       " and "))))
