#lang htdp/isl
;; Plays a game of guessing coloured pegs against every secret and counts the guesses needed.

(define COLOURS '(red orange yellow green blue))
(define PEGS 4)

;; A Code is a list of PEGS colours.

(define-struct clue [exact near])
;; A Clue is (make-clue Natural Natural): the pegs that are right in both colour and place,
;; and those that are right in colour only.

;; Natural -> [List-of Code]
;; every way to choose n pegs
(define (all-codes n)
  (cond [(zero? n) (list '())]
        [else (local [(define shorter (all-codes (sub1 n)))
                      (define (starting-with colour)
                        (local [(define (extend code) (cons colour code))]
                          (map extend shorter)))]
                (foldr append '() (map starting-with COLOURS)))]))

;; Code Code -> Natural
;; the number of places where the codes agree
(define (same-places a b)
  (cond [(empty? a) 0]
        [(symbol=? (first a) (first b)) (add1 (same-places (rest a) (rest b)))]
        [else (same-places (rest a) (rest b))]))

;; Code Code -> Natural
;; the number of pegs that can be paired by colour
(define (same-colours a b)
  (cond [(empty? a) 0]
        [(member? (first a) b) (add1 (same-colours (rest a) (remove (first a) b)))]
        [else (same-colours (rest a) b)]))

;; Code Code -> Clue
;; the answer that the keeper of the secret gives to a guess
(define (judge guess secret)
  (local [(define exact (same-places guess secret))]
    (make-clue exact (- (same-colours guess secret) exact))))

;; Code [List-of Code] -> Natural
;; the guesses needed when each one is taken from the middle of the remaining possibilities
;; termination: a wrong guess never fits its own clue, so the list shrinks
(define (play secret possible)
  (local [(define guess (list-ref possible (quotient (length possible) 2)))
          (define answer (judge guess secret))
          (define (fits? code) (equal? (judge guess code) answer))]
    (cond [(= (clue-exact answer) PEGS) 1]
          [else (add1 (play secret (filter fits? possible)))])))

(define CODES (all-codes PEGS))

(define RESULTS
  (local [(define (guesses-for secret) (play secret CODES))]
    (map guesses-for CODES)))

;; Natural -> Natural
;; the number of games that were won after exactly n wrong guesses
(define (games-with-misses n)
  (local [(define (matches? guesses) (= guesses (add1 n)))]
    (length (filter matches? RESULTS))))

(format "~a games took ~a guesses" (length RESULTS) (foldl + 0 RESULTS))
(format "games by length: ~a" (build-list (apply max RESULTS) games-with-misses))
