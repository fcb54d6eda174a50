#lang htdp/bsl+
;; Grows fractal curves from rewriting rules and measures the walk that a turtle takes along them.

;; A Path is a [List-of Symbol]: 'F steps forward, 'L and 'R turn, and the rest do nothing.
;; A Rule is (list Symbol Path): a symbol and what replaces it.

(define DRAGON '((X (X R Y F R)) (Y (L F X L Y))))
(define HILBERT '((A (L B F R A F A R F B L)) (B (R A F L B F B L F A R))))
(define ISLAND '((F (F L F R F R F F L F L F R F))))

(define-struct turtle [place heading steps reach])
;; A Turtle is (make-turtle Posn Symbol Natural Natural): where it is, which way it faces,
;; how many steps it has taken, and the most blocks that it has ever been from home.

(define START (make-turtle (make-posn 0 0) 'east 0 0))

;; Symbol [List-of Rule] -> Path
;; what the rules turn the symbol into
(define (replacement s rules)
  (cond [(empty? rules) `(,s)]
        [(symbol=? s (first (first rules))) (second (first rules))]
        [else (replacement s (rest rules))]))

;; Path [List-of Rule] -> Path
;; replaces every symbol once
(define (rewrite path rules)
  (cond [(empty? path) '()]
        [else (append (replacement (first path) rules) (rewrite (rest path) rules))]))

;; Path [List-of Rule] Natural -> Path
;; rewrites the path n times
(define (grow path rules n)
  (cond [(zero? n) path]
        [else (grow (rewrite path rules) rules (sub1 n))]))

;; Symbol -> Symbol
;; the heading after a quarter turn to the left
(define (left-of heading)
  (second (assq heading '((east north) (north west) (west south) (south east)))))

;; Posn Symbol -> Posn
;; the place one step away
(define (ahead p heading)
  (cond [(symbol=? heading 'east) (make-posn (add1 (posn-x p)) (posn-y p))]
        [(symbol=? heading 'west) (make-posn (sub1 (posn-x p)) (posn-y p))]
        [(symbol=? heading 'north) (make-posn (posn-x p) (add1 (posn-y p)))]
        [else (make-posn (posn-x p) (sub1 (posn-y p)))]))

;; Turtle Posn -> Turtle
;; moves the turtle to a neighbouring place
(define (step-to t p)
  (make-turtle p (turtle-heading t) (add1 (turtle-steps t))
               (max (turtle-reach t) (+ (abs (posn-x p)) (abs (posn-y p))))))

;; Turtle Symbol -> Turtle
;; turns the turtle to a new heading
(define (face t heading)
  (make-turtle (turtle-place t) heading (turtle-steps t) (turtle-reach t)))

;; Turtle Symbol -> Turtle
;; carries out one command
(define (obey t s)
  (cond [(symbol=? s 'F) (step-to t (ahead (turtle-place t) (turtle-heading t)))]
        [(symbol=? s 'L) (face t (left-of (turtle-heading t)))]
        [(symbol=? s 'R) (face t (left-of (left-of (left-of (turtle-heading t)))))]
        [else t]))

;; Turtle Path -> Turtle
;; carries out every command in order
(define (walk t path)
  (cond [(empty? path) t]
        [else (walk (obey t (first path)) (rest path))]))

;; String Turtle -> String
;; describes a finished walk
(define (summary name t)
  (format "~a: ~a steps, reach ~a, ends at (~a, ~a)" name (turtle-steps t) (turtle-reach t)
          (posn-x (turtle-place t)) (posn-y (turtle-place t))))

(summary "dragon" (walk START (grow '(F X) DRAGON 18)))
(summary "Hilbert" (walk START (grow '(A) HILBERT 9)))
(summary "island" (walk START (grow '(F R F R F R F) ISLAND 5)))
