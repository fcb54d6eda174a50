#lang racket
(require rackunit "../support/bullets.rkt")

(test-case "a bullet moves right by its speed"
  (check-moves '((100 200 5 right 7)) '((107 200 5 right 7))))

(test-case "the canvas is 800 by 500"
  (check-canvas (draw))
  (check-canvas (draw '(100 200 10 up 3))))

(test-case "a bullet shows on the canvas"
  (check-true (shows? (draw '(100 200 10 up 3)) (draw) 100 200)
              "whether anything is drawn near (100, 200)"))
