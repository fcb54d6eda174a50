#lang racket
(require rackunit (prefix-in usual: lang/posn) 2htdp/image "trees.rkt")
(provide bullet check-moves draw check-canvas shows?)

;; A Spec is (list x y radius direction speed).

;; The student's own kind of posn if there is one, and else the usual kind.
(define new-posn (or make-posn posn usual:make-posn))
(define x-of (or posn-x usual:posn-x))
(define y-of (or posn-y usual:posn-y))

;; bullet : Spec -> Bullet
(define (bullet spec)
  (match-define (list x y radius direction speed) spec)
  (make-bullet (new-posn x y) radius direction speed))

;; check-moves : [List-of Spec] [List-of Spec] -> Void
(define (check-moves before after)
  (define moved (bullets-move (map bullet before)))
  (check-pred list? moved)
  (check-equal? (map spec-of moved) after "each bullet's x, y, radius, direction and speed"))

;; spec-of : Bullet -> Spec
(define (spec-of b)
  (define at (bullet-location b))
  (list (x-of at) (y-of at) (bullet-radius b) (bullet-direction b) (bullet-speed b)))

;; draw : Spec ... -> Image
(define (draw . specs)
  (bullets-draw (map bullet specs)))

;; check-canvas : Any -> Void
(define (check-canvas scene)
  (check-pred image? scene)
  (check-equal? (list (image-width scene) (image-height scene)) '(800 500) "the width and height"))

;; shows? : Image Image Number Number -> Boolean
;; does scene differ from the other in the 60 by 60 square around (x, y)?
(define (shows? scene other x y)
  (define (around image) (crop (- x 30) (- y 30) 60 60 image))
  (not (equal? (around scene) (around other))))
