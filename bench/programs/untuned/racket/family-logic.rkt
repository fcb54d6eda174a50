#lang racket
;; Answers questions about a family tree with facts, rules and unification.

;; A term is a variable, a pair of terms or any other value, which stands for itself.
;; Rules and questions write their variables as symbols that start with a question mark.
(struct variable (name))

(define (variable-name? x)
  (and (symbol? x) (char=? (string-ref (symbol->string x) 0) #\?)))

;; Replaces the variable names in a term with new variables.
(define (freshen term)
  (define made (make-hasheq))
  (let copy ([t term])
    (cond
      [(pair? t) (cons (copy (car t)) (copy (cdr t)))]
      [(variable-name? t) (hash-ref! made t (thunk (variable t)))]
      [else t])))

(define (resolve term bindings)
  (if (and (variable? term) (hash-has-key? bindings term))
      (resolve (hash-ref bindings term) bindings)
      term))

(define (substitute term bindings)
  (match (resolve term bindings)
    [(cons a d) (cons (substitute a bindings) (substitute d bindings))]
    [other other]))

;; Extends the bindings so that the two terms are the same, or returns #f.
(define (unify left right bindings)
  (let ([a (resolve left bindings)]
        [b (resolve right bindings)])
    (cond
      [(eqv? a b) bindings]
      [(variable? a) (hash-set bindings a b)]
      [(variable? b) (hash-set bindings b a)]
      [(and (pair? a) (pair? b))
       (define extended (unify (car a) (car b) bindings))
       (and extended (unify (cdr a) (cdr b) extended))]
      [else #f])))

(define database (make-hasheq))

(define (learn! head . body)
  (hash-update! database (first head) (lambda (old) (append old (list (cons head body)))) '()))

(define-syntax rules
  (syntax-rules (if)
    [(_ [head if goal ...] ...) (begin (learn! 'head 'goal ...) ...)]))

;; Calls `succeed` with the bindings from each way of proving all the goals.
(define (prove goals bindings succeed)
  (match goals
    ['() (succeed bindings)]
    [(cons (list 'different a b) more)
     (unless (unify a b bindings)
       (prove more bindings succeed))]
    [(cons goal more)
     (for ([clause (hash-ref database (first goal))])
       (match-define (cons head body) (freshen clause))
       (define extended (unify goal head bindings))
       (when extended
         (prove (append body more) extended succeed)))]))

(define (ask question)
  (define goal (freshen question))
  (define answers (mutable-set))
  (prove (list goal)
         (hasheq)
         (lambda (bindings) (set-add! answers (substitute goal bindings))))
  (printf "~a has ~a answers\n" question (set-count answers)))

(define (person generation number)
  (string->symbol (format "~a~a" (string-ref "abcdefg" generation) number)))

(for* ([generation (in-range 1 6)] [number 30])
  (define couple (modulo (+ (* number number) (* 3 generation) (quotient number 3)) 15))
  (for ([parent (list (* 2 couple) (add1 (* 2 couple)))])
    (learn! `(parent ,(person (sub1 generation) parent) ,(person generation number)))))

(rules
 [(sibling ?a ?b) if (parent ?p ?a) (parent ?p ?b) (different ?a ?b)]
 [(cousin ?a ?b) if (parent ?p ?a) (sibling ?p ?q) (parent ?q ?b) (different ?a ?b)]
 [(ancestor ?a ?b) if (parent ?a ?b)]
 [(ancestor ?a ?b) if (parent ?p ?b) (ancestor ?a ?p)]
 [(line ?a ?b (?a ?b)) if (parent ?a ?b)]
 [(line ?a ?b (?a . ?more)) if (parent ?a ?c) (line ?c ?b ?more)])

(ask '(sibling ?x ?y))
(ask '(cousin ?x ?y))
(ask '(ancestor ?x ?y))
(ask '(line ?x ?y ?people))
