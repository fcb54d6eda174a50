#lang htdp/bsl
;; A race always has a winner, so this list is never empty. Both
;; of its options are made with cons: which question tells them
;; apart?

;; A Ranking is one of:
;; - (cons String '())
;; - (cons String Ranking)

;; Finish the template.
;; ranking-template : Ranking -> ???
(define (ranking-template names)
  (cond
    [(empty? (rest names)) (... (first names) ...)]
    [else (... (first names) ... (ranking-template (rest names)) ...)]))
