#lang racket
;; Parses and interprets a small functional language, with structures and match.
(struct num (n) #:transparent)
(struct id (name) #:transparent)
(struct binop (op left right) #:transparent)
(struct if0 (question yes no) #:transparent)
(struct fun (param body) #:transparent)
(struct app (callee arg) #:transparent)
(struct closure (param body env))

(define (parse s)
  (match s
    [(? number?) (num s)]
    [(? symbol?) (id s)]
    [`(if0 ,q ,a ,b) (if0 (parse q) (parse a) (parse b))]
    [`(fun (,x) ,body) (fun x (parse body))]
    [`(with (,x ,e) ,body) (app (fun x (parse body)) (parse e))]
    [(list (and op (or '+ '- '*)) a b) (binop op (parse a) (parse b))]
    [(list f a) (app (parse f) (parse a))]))

(define (interp e env)
  (match e
    [(num n) n]
    [(id x) (cond [(assq x env) => cdr] [else (error 'interp "unbound: ~a" x)])]
    [(binop op a b) ((case op [(+) +] [(-) -] [(*) *]) (interp a env) (interp b env))]
    [(if0 q a b) (interp (if (zero? (interp q env)) a b) env)]
    [(fun x body) (closure x body env)]
    [(app f a)
     (match-define (closure x body saved) (interp f env))
     (interp body (cons (cons x (interp a env)) saved))]))

(define (fib-of n)
  `(with (fix (fun (f) ((fun (x) (x x)) (fun (x) (f (fun (v) ((x x) v)))))))
     ((fix (fun (fib) (fun (n) (if0 n 0 (if0 (- n 1) 1 (+ (fib (- n 1)) (fib (- n 2))))))))
      ,n)))

(for/list ([n (in-range 24 29)])
  (interp (parse (fib-of n)) '()))
