#lang racket
;; Plays games of Connect Four between alpha-beta players that look ahead by different amounts.

(define COLUMNS 7)
(define ROWS 6)
(define WIN 100000)
(define MOVE-ORDER '(3 2 4 1 5 0 6))

;; The cells hold 'red, 'yellow or #f, and heights counts the discs in each column.
(struct board (cells heights))

(define (new-board)
  (board (make-vector (* COLUMNS ROWS) #f) (make-vector COLUMNS 0)))

(define (index column row) (+ (* column ROWS) row))
(define (opponent player) (if (eq? player 'red) 'yellow 'red))

(define all-lines
  (for*/list ([column COLUMNS]
              [row ROWS]
              [step '((1 . 0) (0 . 1) (1 . 1) (1 . -1))]
              #:when (< (+ column (* 3 (car step))) COLUMNS)
              #:when (< -1 (+ row (* 3 (cdr step))) ROWS))
    (for/list ([k 4])
      (index (+ column (* k (car step))) (+ row (* k (cdr step)))))))

(define lines-through
  (build-vector (* COLUMNS ROWS)
                (lambda (cell) (filter (lambda (line) (memv cell line)) all-lines))))

(define (legal-moves b)
  (filter (lambda (column) (< (vector-ref (board-heights b) column) ROWS)) MOVE-ORDER))

;; Drops a disc and returns the cell where it lands.
(define (drop! b column player)
  (define row (vector-ref (board-heights b) column))
  (vector-set! (board-cells b) (index column row) player)
  (vector-set! (board-heights b) column (add1 row))
  (index column row))

(define (lift! b column)
  (define row (sub1 (vector-ref (board-heights b) column)))
  (vector-set! (board-cells b) (index column row) #f)
  (vector-set! (board-heights b) column row))

(define (discs b line player)
  (count (lambda (cell) (eq? player (vector-ref (board-cells b) cell))) line))

(define (wins-at? b cell player)
  (for/or ([line (vector-ref lines-through cell)])
    (= 4 (discs b line player))))

(define (estimate b player)
  (for/sum ([line (in-list all-lines)])
    (match* ((discs b line player) (discs b line (opponent player)))
      [(mine 0) (expt mine 3)]
      [(0 theirs) (- (expt theirs 3))]
      [(_ _) 0])))

(define positions-seen 0)

;; Returns the value of the position for the player, and the column that achieves it.
(define (search b player depth alpha beta)
  (set! positions-seen (add1 positions-seen))
  (define moves (legal-moves b))
  (if (or (zero? depth) (empty? moves))
      (values (estimate b player) #f)
      (for/fold ([best alpha] [choice (first moves)])
                ([column moves] #:break (>= best beta))
        (define score
          (if (wins-at? b (drop! b column player) player)
              (+ WIN depth)
              (let-values ([(reply _) (search b (opponent player) (sub1 depth) (- beta) (- best))])
                (- reply))))
        (lift! b column)
        (if (> score best)
            (values score column)
            (values best choice)))))

(define (play red-depth yellow-depth)
  (define b (new-board))
  (let turn ([player 'red] [history '()])
    (define (finish result moves)
      (printf "depth ~a against ~a: ~a after ~a\n"
              red-depth yellow-depth result (string-append* (map ~a (reverse moves)))))
    (cond
      [(empty? (legal-moves b)) (finish "a draw" history)]
      [else
       (define depth (if (eq? player 'red) red-depth yellow-depth))
       (define-values (_ column) (search b player depth (* -2 WIN) (* 2 WIN)))
       (if (wins-at? b (drop! b column player) player)
           (finish (format "~a wins" player) (cons column history))
           (turn (opponent player) (cons column history)))])))

(play 2 5)
(play 6 4)
(play 5 5)
(play 7 3)
(printf "~a positions searched\n" positions-seen)
