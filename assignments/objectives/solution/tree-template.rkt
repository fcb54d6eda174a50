#lang htdp/bsl
(define-struct spring [flow])
(define-struct fork [name left right])
;; A River is one of:
;; - (make-spring Number)
;; - (make-fork String River River)
;; A river starts at a spring, or where two rivers meet.

;; Finish the template. How many times does the definition refer
;; to itself?
;; river-template : River -> ???
(define (river-template river)
  (cond
    [(spring? river) (... (spring-flow river) ...)]
    [(fork? river)
     (... (fork-name river) ...
          (river-template (fork-left river)) ...
          (river-template (fork-right river)) ...)]))
