#lang racket
;; A Simple Simon with the one fault that a file in faulty/ chooses.
(provide choose-fault! simple-simon press score best-score)

(define fault #f)
(define (choose-fault! name) (set! fault name))
(define (has? name) (eq? fault name))

(define remaining '())
(define size 0)
(define correct 0)
(define last-score #f)
(define scores '())

(define (simple-simon n)
  (unless (exact-positive-integer? n) (error 'simple-simon "no such size: ~e" n))
  (unless (and (has? 'abandoned-presses-kept) (pair? remaining)) (set! correct 0))
  (when (has? 'cleared-at-start) (set! last-score #f))
  (set! size n)
  (set! remaining (for/list ([place n]) (list-ref '(red blue green yellow) (random 4))))
  remaining)

(define (points right)
  (cond [(has? 'single-points) right]
        [(has? 'never-negative) (max 0 (- (* 2 right) size))]
        [(has? 'running-total) (+ (or last-score 0) (- (* 2 right) size))]
        [else (- (* 2 right) size)]))

(define (finish! word right)
  (set! remaining '())
  (set! scores (cons (points right) scores))
  (unless (and (has? 'loss-unscored) (eq? word 'lose)) (set! last-score (first scores)))
  word)

(define (press color)
  (cond [(not (memq color '(red blue green yellow))) (error 'press "no such color: ~e" color)]
        [(empty? remaining) (error 'press "no game is on")]
        [(not (eq? color (first remaining)))
         (finish! 'lose (if (has? 'wrong-press-counted) (add1 correct) correct))]
        [(empty? (rest remaining))
         (finish! 'win (if (has? 'last-press-uncounted) correct (add1 correct)))]
        [else (set! remaining (rest remaining))
              (set! correct (add1 correct))
              (when (has? 'scored-while-playing) (set! last-score (points correct)))
              'ok]))

(define (score) (or last-score (if (has? 'zero-at-first) 0 'undefined)))
(define (best-score) (if (empty? scores) 'undefined (apply max scores)))
