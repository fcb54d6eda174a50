#lang racket
(require rackunit "../solution/mixed-example.rkt" "../support/hints.rkt")

(define (has-example? option?)
  (ormap option? (list REPORT-1 REPORT-2 REPORT-3)))

(test-case "one example is a temperature"
  (check-that (has-example? real?) "A temperature is just a number."))
(test-case "one example is the report during repairs"
  (check-that (has-example? (lambda (report) (eq? report 'offline))) "It is one particular symbol."))
(test-case "one example is a gust"
  (check-that (has-example? (lambda (report)
                              (and (gust? report)
                                   (real? (gust-speed report))
                                   (string? (gust-direction report)))))
              "Give make-gust a number and a string."))
