#lang racket
;; Counts the positions of a two-by-two twisting cube by their distance from the solved state.

;; A position says which corner piece is in each place and how far it is twisted.
;; One corner never moves, so only seven are recorded.
(struct cube (pieces twists) #:transparent)

(define solved (cube (range 7) (make-list 7 0)))

;; The position reached by doing to a whatever turns the solved cube into b.
(define (combine a b)
  (cube (for/list ([from (cube-pieces b)])
          (list-ref (cube-pieces a) from))
        (for/list ([from (cube-pieces b)] [twist (cube-twists b)])
          (modulo (+ twist (list-ref (cube-twists a) from)) 3))))

(define quarter-turns
  (list (cons "U" (cube '(3 0 1 2 4 5 6) '(0 0 0 0 0 0 0)))
        (cons "R" (cube '(4 1 2 0 6 5 3) '(2 0 0 1 1 0 2)))
        (cons "F" (cube '(1 5 2 3 0 4 6) '(1 2 0 0 2 1 0)))))

(define moves
  (for*/list ([turn quarter-turns] [times '(1 2 3)])
    (cons (string-append (car turn) (list-ref '("" "2" "'") (sub1 times)))
          (foldl combine solved (make-list times (cdr turn))))))

(define (perform notation)
  (for/fold ([position solved]) ([name (string-split notation)])
    (combine position (dict-ref moves name))))

;; A number that identifies the position.
(define (encode position)
  (for/fold ([code 0]) ([piece (cube-pieces position)] [twist (cube-twists position)])
    (+ (* 21 code) (* 3 piece) twist)))

;; Lists the positions first reached after 0, 1, ... and depth moves.
(define (layers depth)
  (define seen (mutable-set (encode solved)))
  (define (new! position)
    (define code (encode position))
    (and (not (set-member? seen code))
         (set-add! seen code)
         position))
  (define (successors position)
    (filter-map (lambda (move) (new! (combine position (cdr move)))) moves))
  (let loop ([frontier (list solved)] [remaining depth])
    (cons frontier
          (if (zero? remaining)
              '()
              (loop (append-map successors frontier) (sub1 remaining))))))

;; How many times a sequence must be repeated to bring the cube back to solved.
(define (order position)
  (do ([current position (combine current position)]
       [n 1 (add1 n)])
    ((equal? current solved) n)))

(define found (layers 7))
(define orders (group-by identity (map order (list-ref found 6))))
(define commonest (argmax length (sort orders < #:key first)))

(printf "positions by distance: ~a\n" (map length found))
(printf "the commonest order at distance 6 is ~a, shared by ~a positions\n"
        (first commonest) (length commonest))
(for ([notation '("R U" "R U R' U'" "F2 R U'")])
  (printf "~a has order ~a\n" notation (order (perform notation))))
