#lang racket
;; A helper of the kind that courses hand out: it lets a teaching language provide names, and puts
;; off rackunit's checks until the whole file has been defined.
(require rackunit rackunit/log (for-syntax racket/base))
(provide provide examples check-raises check-near)

(define waiting '())

(define (add-examples! thunk)
  (set! waiting (cons thunk waiting)))

(define (run-examples file)
  (printf "Examples of ~a\n" (file-name-from-path file))
  (for ([thunk (in-list (reverse waiting))])
    (thunk))
  (set! waiting '())
  (match (test-log)
    [(cons 0 total) (printf "~a examples hold\n" total)]
    [(cons failed total) (printf "~a of ~a examples fail\n" failed total)]))

(define-for-syntax scheduled? #f)

(define-syntax (examples stx)
  (unless (eq? (syntax-local-context) 'module)
    (raise-syntax-error #f "allowed only at the top level" stx))
  (unless scheduled?
    (set! scheduled? #t)
    (syntax-local-lift-module-end-declaration #`(run-examples '#,(syntax-source stx))))
  (syntax-case stx ()
    [(_ check ...) #'(add-examples! (lambda () check ... (void)))]))

(define-syntax-rule (check-raises expression)
  (check-exn exn:fail? (lambda () expression)))

(define-syntax (check-near stx)
  (syntax-case stx ()
    [(_ actual expected tolerance) (syntax/loc stx (check-= actual expected tolerance))]))
