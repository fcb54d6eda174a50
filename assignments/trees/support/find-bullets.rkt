#lang racket
;; Examples by which the marker knows a function whose name is not quite right. They earn no marks.
(require rackunit "bullets.rkt")

(test-case "bullets-move moves a list of bullets"
  (check-moves '((100 200 5 right 7)) '((107 200 5 right 7))))

(test-case "bullets-draw draws a list of bullets"
  (check-canvas (draw '(100 200 10 up 3))))
