#lang racket
(require rackunit lang/posn 2htdp/image "trees.rkt")
(provide bullet check-moves draw check-canvas shows?)

;; A Spec is (list x y radius direction speed).

;; bullet : Spec -> Bullet
(define (bullet spec)
  (match-define (list x y radius direction speed) spec)
  (make-bullet (make-posn x y) radius direction speed))

;; check-moves : [List-of Spec] [List-of Spec] -> Void
(define (check-moves before after)
  (define moved (bullets-move (map bullet before)))
  (check-pred list? moved)
  (check-equal? (map spec-of moved) after "each bullet's x, y, radius, direction and speed"))

;; spec-of : Bullet -> Spec
(define (spec-of b)
  (define at (bullet-location b))
  (list (posn-x at) (posn-y at) (bullet-radius b) (bullet-direction b) (bullet-speed b)))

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
