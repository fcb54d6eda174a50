#lang htdp/isl+
;; Finds routes through a graph of named places, with a list of those already seen.
(define-struct place [name exits])
(define (name-of i) (string-append "place" (number->string (modulo i 150))))
(define MAP
  (build-list 150 (lambda (i) (make-place (name-of i) (map name-of (list (* i 2) (+ i 7) (* i i)))))))
(define (exits-of name)
  (place-exits (first (filter (lambda (p) (string=? (place-name p) name)) MAP))))
(define (distance from to)
  (local [(define (search frontier seen steps)
            (cond [(empty? frontier) -1]
                  [(member? to frontier) steps]
                  [else (local [(define (add-new name found)
                                  (if (or (member? name seen) (member? name found)) found (cons name found)))
                                (define next (foldl add-new '() (apply append (map exits-of frontier))))]
                          (search next (append next seen) (add1 steps)))]))]
    (search (list from) (list from) 0)))
(apply + (build-list 600 (lambda (i) (distance (name-of i) (name-of (* 13 (quotient i 3)))))))
