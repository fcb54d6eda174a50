#lang racket/base
;; Racket's side of a differential run. Reads a batch as JSON, evaluates each of its expressions
;; after the batch's header, and appends each outcome, as a line of JSON, to the file that the batch names.
(require json racket/file racket/port syntax/modread lang/private/rewrite-error-message)

(define batch (read-json))
(define teaching? (hash-ref batch 'teaching))
(define folder (path->directory-path (hash-ref batch 'folder)))
(define SECONDS 3)
(define BYTES (* 512 1024 1024))

;; Generated calls may change files only inside `folder`, and never reach the network.
(define guard
  (make-security-guard
   (current-security-guard)
   (lambda (who path modes)
     (define inside?
       (and path (regexp-match? (regexp (string-append "^" (regexp-quote (path->string folder))))
                                (simplify-path (path->complete-path path) #f))))
     (when (or (memq 'execute modes)
               (and (or (memq 'write modes) (memq 'delete modes)) (not inside?)))
       (error who "access denied")))
   (lambda (who host port side) (error who "access denied"))))

;; The namespace inside the header's module, with its language's printer installed.
(define (enter header)
  (define port (open-input-string header))
  (parameterize ([current-module-declare-name (make-resolved-module-path 'program)])
    (eval (with-module-reading-parameterization (lambda () (read-syntax 'program port)))))
  (dynamic-require '(submod 'program configure-runtime) #f)
  (dynamic-require ''program #f)
  ;; A function prints by name if the namespace has it, which is not so while a file is run.
  (define show (global-port-print-handler))
  (define outside (make-empty-namespace))
  (global-port-print-handler
   (lambda (value port [depth 0])
     (parameterize ([current-namespace outside]) (show value port depth))))
  (module->namespace ''program))

(define (evaluate text)
  (define form
    (parameterize ([read-decimal-as-inexact (not teaching?)] [read-accept-dot (not teaching?)])
      (read-syntax 'program (open-input-string text))))
  (random-seed (hash-ref batch 'seed))
  (call-with-values (lambda () (eval (namespace-syntax-introduce form)))
                    (lambda results (for-each (current-print) results))))

(define (failure raised)
  (define message
    (cond [(not (exn? raised)) (format "uncaught exception: ~e" raised)]
          [teaching? (get-rewriten-error-message raised)]
          [else (exn-message raised)]))
  (values (cond [(or (exn:fail:syntax? raised) (exn:fail:read? raised)) "syntax-error"]
                [(exn:fail:out-of-memory? raised) "out-of-memory"]
                [else "runtime-error"])
          (regexp-replace #px"^program:\\S* " message "")))

(define (outcome text)
  (define output (open-output-string))
  (define custodian (make-custodian))
  (define-values (status message) (values "timeout" (json-null)))
  (custodian-limit-memory custodian BYTES)
  (make-directory* folder)
  (parameterize ([current-custodian custodian]
                 [current-directory folder]
                 [current-security-guard guard]
                 [current-output-port output]
                 [current-error-port (open-output-nowhere)]
                 [current-input-port (open-input-string "")]
                 [exit-handler (lambda (code) (custodian-shutdown-all custodian))])
    (define (work)
      (set!-values (status message)
                   (with-handlers ([(lambda (raised) #t) failure])
                     (evaluate text)
                     (values "passed" (json-null)))))
    (sync/timeout SECONDS (thread work)))
  (custodian-shutdown-all custodian)
  (delete-directory/files folder #:must-exist? #f)
  (hasheq 'status status 'stdout (get-output-string output) 'error message))

(current-namespace (make-base-namespace))
(namespace-attach-module (variable-reference->namespace (#%variable-reference))
                         'lang/private/rewrite-error-message)
(current-namespace (enter (hash-ref batch 'header)))
(define results (open-output-file (hash-ref batch 'results) #:exists 'append))
(for ([text (hash-ref batch 'expressions)])
  (write-json (outcome text) results)
  (newline results)
  (flush-output results))
