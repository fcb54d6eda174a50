#lang racket
(require rackunit "../support/bullets.rkt")

(test-case "no bullets move to no bullets"
  (check-moves '() '()))

(test-case "up lowers y, and down raises it"
  (check-moves '((100 200 5 up 7)) '((100 193 5 up 7)))
  (check-moves '((100 200 5 down 3)) '((100 203 5 down 3))))

(test-case "left lowers x, and right raises it"
  (check-moves '((100 200 5 left 9)) '((91 200 5 left 9)))
  (check-moves '((30 40 8 right 1)) '((31 40 8 right 1))))

(test-case "every bullet moves at its own speed, and keeps its place in the list"
  (check-moves '((10 20 1 down 2) (300 40 3 left 40) (10 20 1 down 2) (50 60 5 up 6) (7 8 7 right 8))
               '((10 22 1 down 2) (260 40 3 left 40) (10 22 1 down 2) (50 54 5 up 6) (15 8 7 right 8))))

(test-case "bullets that leave the canvas stay in the list"
  (check-moves '((2 9 4 left 50) (9 2 4 up 50) (799 9 4 right 50) (9 499 4 down 50) (-90 900 4 left 1))
               '((-48 9 4 left 50) (9 -48 4 up 50) (849 9 4 right 50) (9 549 4 down 50) (-91 900 4 left 1))))

(test-case "a bullet is drawn at its location"
  (for ([x '(120 700 400)] [y '(380 90 250)])
    (check-true (shows? (draw (list x y 10 'up 3)) (draw) x y)
                (format "whether anything is drawn near (~a, ~a)" x y))))

(test-case "every bullet is drawn, whatever its direction"
  (define specs '((100 100 10 up 70) (300 400 10 down 70) (500 100 10 left 70) (700 400 10 right 70)))
  (define scene (apply draw specs))
  (for ([spec specs])
    (check-true (shows? scene (draw) (first spec) (second spec))
                (format "whether anything is drawn near (~a, ~a)" (first spec) (second spec)))))

(test-case "a bullet's radius shows"
  (check-true (shows? (draw '(200 300 6 up 3)) (draw '(200 300 20 up 3)) 200 300)
              "whether bullets of radius 6 and 20 look different"))

(test-case "bullets at or past the edge are clipped"
  (check-canvas (draw '(0 0 30 up 1) '(800 500 30 down 1)))
  (check-canvas (draw '(-100 250 10 left 1) '(400 900 10 down 1) '(1200 -50 10 up 1))))
