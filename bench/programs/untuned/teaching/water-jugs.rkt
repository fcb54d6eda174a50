#lang htdp/isl+
;; Finds the fewest steps that measure out each amount of water with three unmarked jugs.

(define-struct jug [size water])
;; A Jug is a (make-jug Natural Natural): what it can hold and what it does hold.
;; A State is a [List-of Jug], all of different sizes.

;; State Jug Natural -> State
;; changes the amount of water in one jug
(define (with-water state target amount)
  (map (lambda (j) (if (= (jug-size j) (jug-size target)) (make-jug (jug-size j) amount) j))
       state))

;; State Jug Jug -> State
;; pours until one jug is empty or the other is full
(define (pour state from to)
  (local [(define amount (min (jug-water from) (- (jug-size to) (jug-water to))))]
    (with-water (with-water state from (- (jug-water from) amount))
                to
                (+ (jug-water to) amount))))

;; [X -> [List-of Y]] [List-of X] -> [List-of Y]
(define (flat-map f items)
  (foldr (lambda (item results) (append (f item) results)) '() items))

;; State -> [List-of State]
;; the states that are one filling, emptying or pouring away
(define (successors state)
  (flat-map (lambda (j)
              (list* (with-water state j 0)
                     (with-water state j (jug-size j))
                     (map (lambda (other) (pour state j other)) (remove j state))))
            state))

;; [List-of State] [List-of State] -> [List-of State]
;; the candidates that have not been seen, without repeats
(define (unseen candidates seen)
  (foldl (lambda (s new) (if (or (member? s new) (member? s seen)) new (cons s new)))
         '()
         candidates))

;; State -> [List-of [List-of State]]
;; the states first reached after no steps, one step, two steps and so on
(define (levels start)
  (local [;; accumulator: seen holds the states of all the levels so far
          (define (explore frontier seen)
            (cond
              [(empty? frontier) '()]
              [else
               (local [(define next (unseen (flat-map successors frontier) seen))]
                 (cons frontier (explore next (append next seen))))]))]
    (explore (list start) (list start))))

;; Natural [List-of [List-of State]] -> [Maybe Natural]
;; the number of the first level where some jug holds the amount
(define (steps-to amount all-levels)
  (cond
    [(empty? all-levels) #false]
    [(ormap (lambda (state) (member? amount (map jug-water state))) (first all-levels)) 0]
    [else
     (local [(define later (steps-to amount (rest all-levels)))]
       (if (number? later) (add1 later) #false))]))

;; [List-of Natural] -> String
;; how many states jugs of these sizes can reach, and which amount takes longest
(define (study sizes)
  (local [(define all-levels (levels (map (lambda (size) (make-jug size 0)) sizes)))
          (define (steps amount) (steps-to amount all-levels))
          (define possible (filter (compose number? steps) (build-list (apply max sizes) add1)))
          (define hardest (argmax steps possible))]
    (format "jugs ~a: ~a states, and ~a litres takes ~a steps"
            sizes (apply + (map length all-levels)) hardest (steps hardest))))

(study '(3 5 8))
(study '(6 10 15))
(study '(7 11 13))
(study '(8 13 17))
