#lang racket
;; Measures how often formulas of three-literal clauses can be satisfied, using DPLL search.

;; A literal is a non-zero integer: 3 stands for the third variable and -3 for its negation.
;; A clause is a list of literals, and a formula is a list of clauses.

(define draw
  (let ([state 8675309])
    (lambda (n)
      (set! state (modulo (* state 39373) 2147483647))
      (modulo state n))))

(define (make-clause variables)
  (let loop ([chosen '()])
    (if (= (length chosen) 3)
        (map (lambda (v) (if (zero? (draw 2)) v (- v))) chosen)
        (let ([v (add1 (draw variables))])
          (loop (if (memv v chosen) chosen (cons v chosen)))))))

(define (make-formula variables clauses)
  (build-list clauses (lambda (_) (make-clause variables))))

;; What is left of the formula once the literal is taken to be true.
(define (assume literal formula)
  (for/list ([clause (in-list formula)]
             #:unless (member literal clause))
    (remove (- literal) clause)))

(define (unit-clause? clause)
  (and (pair? clause) (null? (cdr clause))))

;; The literal that occurs most, counting short clauses for more.
(define (busiest-literal formula)
  (define scores (make-hasheqv))
  (for* ([clause formula] [literal clause])
    (hash-update! scores literal (curry + (if (= (length clause) 2) 4 1)) 0))
  (argmax (lambda (literal) (hash-ref scores literal))
          (sort (hash-keys scores) <)))

(define guesses 0)

;; A list of literals that satisfies the formula, or #f if there is none.
(define (solve formula [chosen '()])
  (define (try literal)
    (solve (assume literal formula) (cons literal chosen)))
  (cond
    [(null? formula) chosen]
    [(ormap null? formula) #f]
    [(findf unit-clause? formula) => (compose try first)]
    [else
     (set! guesses (add1 guesses))
     (define literal (busiest-literal formula))
     (or (try literal) (try (- literal)))]))

(define (satisfies? model formula)
  (for/and ([clause formula])
    (for/or ([literal clause])
      (member literal model))))

(define VARIABLES 55)
(define TRIALS 16)

(for ([ratio '(7/2 4 17/4 9/2 5)])
  (set! guesses 0)
  (define satisfiable
    (for/sum ([trial TRIALS])
      (define formula (make-formula VARIABLES (round (* ratio VARIABLES))))
      (define model (solve formula))
      (cond
        [(not model) 0]
        [(satisfies? model formula) 1]
        [else (error 'solve "wrong answer in trial ~a" trial)])))
  (printf "~a clauses a variable: ~a of ~a satisfiable, ~a guesses\n"
          (~r ratio #:precision '(= 2)) satisfiable TRIALS guesses))
