#lang htdp/isl+
;; Space Invaders. Press Run, then type (main START) at the prompt.
;; So far there is only a ship that stands still.
(require 2htdp/image)
(require 2htdp/universe)

;;;; Part 1: the game

;; The ship keeps moving until it meets an edge. The arrow keys turn it,
;; and the space bar fires, with up to 3 shots in the air.
;; Four rows of 9 or more invaders fire back at random, with up to 10.
;; The game ends when the ship is hit or no invader is left.

(define WIDTH 800)
(define HEIGHT 500)
(define SHIP-Y 460)
(define SHIP (isosceles-triangle 32 70 "solid" "lime green"))
(define SKY (empty-scene WIDTH HEIGHT "black"))

;; A Direction is one of 'left or 'right.

(define-struct ship [x direction])
;; A Ship is (make-ship Number Direction)

(define-struct world [ship invaders shots bombs])
;; A World is (make-world Ship [List-of Posn] [List-of Posn] [List-of Posn])
;; The ship fires the shots, and the invaders drop the bombs.

(define START (make-world (make-ship (/ WIDTH 2) 'right) '() '() '()))

;; world-draw : World -> Image
;; Draws the ship. Add the invaders and both kinds of bullet.
(check-expect (world-draw START) (place-image SHIP 400 SHIP-Y SKY))
(define (world-draw w)
  (place-image SHIP (ship-x (world-ship w)) SHIP-Y SKY))

;; world-tick : World -> World
;; Should move the ship and its shots, let invaders fire, move the bombs,
;; and then take away whatever was hit or has left the scene.
(define (world-tick w)
  w)

;; world-key : World KeyEvent -> World
;; Should turn the ship on "left" and "right", and fire on " ".
(define (world-key w key)
  w)

;; game-over? : World -> Boolean
;; Should say whether the player has won or lost.
(define (game-over? w)
  #false)

;; main : World -> World
;; Plays the game from w.
(define (main w)
  (big-bang w
    [name "Space Invaders"]
    [to-draw world-draw]
    [on-tick world-tick]
    [on-key world-key]
    [stop-when game-over?]))

;;;; Part 2: the extensions

;; Score: 3 points for each invader, shown at the top, in the middle.
;; Lives: three, shown at the bottom right. A hit costs one, and puts the
;;   ship back in the center.
;; Descent: every so many ticks, the invaders drop by half their height.
;;   The player loses if one comes level with the ship.
