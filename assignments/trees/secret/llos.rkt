#lang racket
(require rackunit "trees.rkt")

(define RAGGED '(() (a b a) () (c) (b b d a e) ()))
(define LONG (make-list 40 '(a b c a d e f g a)))

(test-case "llos-count is 0 when there is no symbol"
  (check-equal? (llos-count '()) 0)
  (check-equal? (llos-count '(() ())) 0))

(test-case "llos-count counts repeats, and goes past empty lists"
  (check-equal? (llos-count '((a))) 1)
  (check-equal? (llos-count RAGGED) 9)
  (check-equal? (llos-count LONG) 360))

(test-case "llos-occurrences is 0 for an absent symbol"
  (check-equal? (llos-occurrences '() 'a) 0)
  (check-equal? (llos-occurrences RAGGED 'z) 0)
  (check-equal? (llos-occurrences '((ab A)) 'a) 0))

(test-case "llos-occurrences counts repeats within a list, and goes past empty lists"
  (for ([symbol '(a b c d e)] [times '(3 3 1 1 1)])
    (check-equal? (llos-occurrences RAGGED symbol) times))
  (check-equal? (llos-occurrences '((x x x x)) 'x) 4)
  (check-equal? (llos-occurrences LONG 'a) 120))

(test-case "llos-swap exchanges every occurrence at once, and keeps the order"
  (check-equal? (llos-swap '((a b a a c) (d b b) (e)) 'a 'b) '((b a b b c) (d a a) (e)))
  (check-equal? (llos-swap '((a b a a c) (d b b) (e)) 'b 'a) '((b a b b c) (d a a) (e)))
  (check-equal? (llos-swap '((x temp tmp y placeholder)) 'x 'y) '((y temp tmp x placeholder))))

(test-case "llos-swap keeps empty lists"
  (check-equal? (llos-swap '() 'a 'b) '())
  (check-equal? (llos-swap RAGGED 'a 'e) '(() (e b e) () (c) (b b d e a) ())))

(test-case "llos-swap works when a symbol is absent"
  (check-equal? (llos-swap '((a b) (a)) 'a 'z) '((z b) (z)))
  (check-equal? (llos-swap '((a b) (a)) 'z 'a) '((z b) (z)))
  (check-equal? (llos-swap '((a b) (a)) 'y 'z) '((a b) (a))))

(test-case "swapping a symbol with itself changes nothing"
  (check-equal? (llos-swap '((a b a) (c)) 'a 'a) '((a b a) (c))))
