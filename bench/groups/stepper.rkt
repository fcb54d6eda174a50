#lang racket/base
;; The peer of stepper.ts: prints how many steps DrRacket's stepper takes in a second, with no window,
;; on the program that it reads. Its argument is the language's module, such as lang/htdp-beginner.
(require lang/run-teaching-program
         mzlib/pconvert
         stepper/private/model
         stepper/private/model-settings
         (only-in test-engine/racket-tests test))

(define language (string->symbol (vector-ref (current-command-line-arguments) 0)))
(define is-beginner (eq? language 'lang/htdp-beginner))
(define shows-lambdas (eq? language 'lang/htdp-intermediate-lambda))
(define SECONDS 2)

(define (value->code value)
  (parameterize ([constructor-style-printing #t] [abbreviate-cons-as-list (not is-beginner)])
    (if (procedure? value) (object-name value) (print-convert value))))

(define-namespace-anchor anchor)
(current-namespace (namespace-anchor->namespace anchor))
(define program ((expand-teaching-program (current-input-port) read-syntax language '() 'program)))

(define terminal (current-output-port))
(define steps 0)
(define start #f)

(define (count-step result)
  (unless start (set! start (current-process-milliseconds)))
  (set! steps (add1 steps))
  (define seconds (/ (- (current-process-milliseconds) start) 1000))
  (when (or (eq? result 'finished-stepping) (> seconds SECONDS))
    (displayln (exact->inexact (/ steps seconds)) terminal)
    (exit)))

(current-output-port (open-output-string))
(go (λ (initialize step-through) (initialize) (step-through program (λ () (step-through eof void))))
    (λ () (dynamic-require ''program #f) (test))
    count-step
    (make-render-settings #f #t (not is-beginner) value->code #t #t #f shows-lambdas))
