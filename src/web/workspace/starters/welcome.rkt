#lang htdp/bsl
;; Press Run. Your work is saved as you type.
;; The assignments are under Handouts, ready to start.
(require 2htdp/image)
(require 2htdp/universe)

;; A ListOfNumbers is one of:
;; - '()
;; - (cons Number ListOfNumbers)

;; target : ListOfNumbers -> Image
;; Draws rings of the given radii around one center.
(check-expect (target '()) empty-image)
(check-expect (target (cons 10 '())) (circle 10 "outline" "red"))
(define (target radii)
  (cond
    [(empty? radii) empty-image]
    [else (overlay (circle (first radii) "outline" "red")
                   (target (rest radii)))]))

(target (cons 10 (cons 20 (cons 30 '()))))

;; draw-ball : Number -> Image
;; Draws a ball at height y.
(check-expect (image-width (draw-ball 0)) 300)
(define (draw-ball y)
  (place-image (circle 12 "solid" "blue") 150 y (empty-scene 300 200)))

;; main : Number -> Number
;; Drops the ball from height y. Try (main 0) at the prompt.
(define (main y)
  (big-bang y
    [to-draw draw-ball]
    [on-tick add1 1/60 188]))
