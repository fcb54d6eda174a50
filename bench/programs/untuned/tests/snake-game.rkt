#lang htdp/bsl
;; Plays the game of Snake, in which a snake grows as it eats and must not crash.

(require 2htdp/image)
(require 2htdp/universe)

;; Constants

(define CELL 20)
(define COLUMNS 15)
(define ROWS 10)
(define BACKGROUND (empty-scene (* COLUMNS CELL) (* ROWS CELL)))
(define HEAD (square CELL "solid" "darkgreen"))
(define SEGMENT (circle (/ CELL 2) "solid" "green"))
(define APPLE (overlay (circle 3 "solid" "white") (circle 8 "solid" "red")))
(define CROSS (overlay (rectangle 60 10 "solid" "black") (rectangle 10 60 "solid" "black")))

;; Data definitions

;; A Direction is one of "up", "down", "left" and "right".
;; A Cell is a (make-posn Integer Integer), counted in cells from the top left.

(define-struct snake [heading head body])
;; A Snake is a (make-snake Direction Cell [List-of Cell]).
;; The body starts with the segment next to the head.

(define BABY (make-snake "right" (make-posn 2 2) '()))
(define ADULT (make-snake "down" (make-posn 5 4) (list (make-posn 5 3) (make-posn 4 3))))
(define TANGLED
  (make-snake "up" (make-posn 1 1)
              (list (make-posn 1 2) (make-posn 2 2) (make-posn 2 1) (make-posn 1 1))))

(define-struct game [snake apple score])
;; A Game is a (make-game Snake Cell Natural).

(define START (make-game BABY (make-posn 7 5) 0))
(define HUNGRY (make-game ADULT (make-posn 5 5) 2))

;; Moving

;; Cell Direction -> Cell
;; the cell next to c in direction d
(check-expect (step (make-posn 3 3) "up") (make-posn 3 2))
(check-expect (step (make-posn 3 3) "down") (make-posn 3 4))
(check-expect (step (make-posn 3 3) "left") (make-posn 2 3))
(check-expect (step (make-posn 3 3) "right") (make-posn 4 3))
(define (step c d)
  (cond
    [(string=? d "up") (make-posn (posn-x c) (sub1 (posn-y c)))]
    [(string=? d "down") (make-posn (posn-x c) (add1 (posn-y c)))]
    [(string=? d "left") (make-posn (sub1 (posn-x c)) (posn-y c))]
    [(string=? d "right") (make-posn (add1 (posn-x c)) (posn-y c))]))

;; [NEList-of Cell] -> [List-of Cell]
;; all the cells but the last
(check-expect (drop-last (list (make-posn 1 1))) '())
(check-expect (drop-last (snake-body ADULT)) (list (make-posn 5 3)))
(check-error (drop-last '()) "drop-last: no cells")
(define (drop-last cells)
  (cond
    [(empty? cells) (error 'drop-last "no cells")]
    [(empty? (rest cells)) '()]
    [else (cons (first cells) (drop-last (rest cells)))]))

;; Snake -> Cell
;; where the head of s goes next
(check-expect (ahead BABY) (make-posn 3 2))
(define (ahead s)
  (step (snake-head s) (snake-heading s)))

;; Snake -> Snake
;; moves s forward by one cell
(check-expect (slither BABY) (make-snake "right" (make-posn 3 2) '()))
(check-expect (slither ADULT)
              (make-snake "down" (make-posn 5 5) (list (make-posn 5 4) (make-posn 5 3))))
(define (slither s)
  (make-snake (snake-heading s) (ahead s) (drop-last (cons (snake-head s) (snake-body s)))))

;; Snake -> Snake
;; moves the head of s forward and leaves the tail where it is
(check-expect (grow BABY) (make-snake "right" (make-posn 3 2) (list (make-posn 2 2))))
(check-expect (length (snake-body (grow ADULT))) 3)
(define (grow s)
  (make-snake (snake-heading s) (ahead s) (cons (snake-head s) (snake-body s))))

;; Cell -> Cell
;; where the next apple appears after one at c is eaten
(check-expect (next-apple (make-posn 0 0)) (make-posn 4 3))
(check-expect (next-apple (make-posn 5 5)) (make-posn 9 8))
(check-satisfied (next-apple (make-posn 14 9)) on-board?)
(define (next-apple c)
  (make-posn (modulo (+ (posn-x c) 4) COLUMNS) (modulo (+ (posn-y c) 3) ROWS)))

;; Game -> Game
;; the game one tick later
(check-expect (tock START) (make-game (slither BABY) (make-posn 7 5) 0))
(check-expect (tock HUNGRY) (make-game (grow ADULT) (make-posn 9 8) 3))
(define (tock g)
  (if (equal? (ahead (game-snake g)) (game-apple g))
      (make-game (grow (game-snake g)) (next-apple (game-apple g)) (add1 (game-score g)))
      (make-game (slither (game-snake g)) (game-apple g) (game-score g))))

;; Steering

;; KeyEvent -> Boolean
;; is k one of the arrow keys?
(check-expect (arrow? "left") #true)
(check-expect (arrow? "a") #false)
(define (arrow? k)
  (or (key=? k "up") (key=? k "down") (key=? k "left") (key=? k "right")))

;; Snake Direction -> Snake
;; turns s, unless that would send it back into its own neck
(check-expect (turn BABY "left") (make-snake "left" (make-posn 2 2) '()))
(check-expect (turn ADULT "up") ADULT)
(check-expect (snake-heading (turn ADULT "right")) "right")
(define (turn s d)
  (if (and (cons? (snake-body s)) (equal? (step (snake-head s) d) (first (snake-body s))))
      s
      (make-snake d (snake-head s) (snake-body s))))

;; Game KeyEvent -> Game
;; the arrow keys steer and "r" starts again
(check-expect (handle-key START "down") (make-game (turn BABY "down") (make-posn 7 5) 0))
(check-expect (handle-key HUNGRY "r") START)
(check-expect (handle-key HUNGRY " ") HUNGRY)
(define (handle-key g k)
  (cond
    [(arrow? k) (make-game (turn (game-snake g) k) (game-apple g) (game-score g))]
    [(key=? k "r") START]
    [else g]))

;; Ending

;; Cell -> Boolean
;; is c inside the walls?
(check-expect (on-board? (make-posn 0 0)) #true)
(check-expect (on-board? (make-posn COLUMNS 0)) #false)
(check-expect (on-board? (make-posn 3 -1)) #false)
(define (on-board? c)
  (and (< -1 (posn-x c) COLUMNS) (< -1 (posn-y c) ROWS)))

;; Game -> Boolean
;; has the snake hit a wall or itself?
(check-expect (over? START) #false)
(check-expect (over? (make-game TANGLED (make-posn 7 5) 4)) #true)
(check-expect (over? (make-game (make-snake "up" (make-posn 4 -1) '()) (make-posn 7 5) 0)) #true)
(define (over? g)
  (or (not (on-board? (snake-head (game-snake g))))
      (member? (snake-head (game-snake g)) (snake-body (game-snake g)))))

;; Drawing

;; Integer -> Number
;; the pixel at the middle of row or column n
(check-expect (centre 0) 10)
(check-expect (centre 7) 150)
(define (centre n)
  (* CELL (+ n 1/2)))

;; Image Cell Image -> Image
;; puts the picture on cell c of the scene
(check-expect (place-on APPLE (make-posn 1 2) BACKGROUND) (place-image APPLE 30 50 BACKGROUND))
(define (place-on picture c scene)
  (place-image picture (centre (posn-x c)) (centre (posn-y c)) scene))

;; [List-of Cell] Image -> Image
;; adds a segment to the scene for each cell
(check-expect (draw-body '() BACKGROUND) BACKGROUND)
(check-expect (draw-body (snake-body ADULT) BACKGROUND)
              (place-image SEGMENT 110 70 (place-image SEGMENT 90 70 BACKGROUND)))
(define (draw-body cells scene)
  (cond
    [(empty? cells) scene]
    [else (place-on SEGMENT (first cells) (draw-body (rest cells) scene))]))

;; Natural -> Image
;; a row of n apples
(check-expect (score-row 0) empty-image)
(check-expect (score-row 2) (beside APPLE APPLE))
(check-expect (image-width (score-row 5)) 80)
(define (score-row n)
  (cond
    [(zero? n) empty-image]
    [else (beside APPLE (score-row (sub1 n)))]))

;; Game -> Image
;; draws the snake and the apple
(check-expect (render START) (place-image HEAD 50 50 (place-image APPLE 150 110 BACKGROUND)))
(check-expect (render HUNGRY)
              (place-images (list HEAD SEGMENT SEGMENT APPLE)
                            (list (make-posn 110 90) (make-posn 110 70)
                                  (make-posn 90 70) (make-posn 110 110))
                            BACKGROUND))
(check-expect (image-height (render HUNGRY)) 200)
(define (render g)
  (place-on HEAD
            (snake-head (game-snake g))
            (draw-body (snake-body (game-snake g))
                       (place-on APPLE (game-apple g) BACKGROUND))))

;; Game -> Image
;; draws the end of the game, with the apples eaten
(check-expect (render-end START) (overlay (rotate 45 CROSS) (render START)))
(check-expect (render-end HUNGRY)
              (overlay (above (rotate 45 CROSS) (beside APPLE APPLE)) (render HUNGRY)))
(define (render-end g)
  (overlay (above (rotate 45 CROSS) (score-row (game-score g))) (render g)))

;; Number -> Natural
;; plays with the given seconds between ticks and returns the score; try (main 0.2)
(define (main rate)
  (game-score
   (big-bang START
     [on-tick tock rate]
     [on-key handle-key]
     [to-draw render]
     [stop-when over? render-end])))
