#lang htdp/asl
;; Estimates what share of a grid must be open for water to seep through, using union-find.

(define-struct forest [parents sizes])
;; A Forest is a (make-forest [Vector-of Natural] [Vector-of Natural]).
;; Each site has a parent, and a site that is its own parent is the root of a group.

;; Natural -> Forest
;; n sites, each in a group of its own
(define (singletons n)
  (make-forest (build-vector n identity) (make-vector n 1)))

;; Forest Natural -> Natural
;; the root of the group of a site
;; effect: points the sites along the way straight at the root
(define (find! f site)
  (let ([parent (vector-ref (forest-parents f) site)])
    (if (= parent site)
        site
        (let ([root (find! f parent)])
          (begin (vector-set! (forest-parents f) site root)
                 root)))))

;; Forest Natural Natural -> Void
;; effect: merges the groups of a and b, hanging the smaller under the larger
(define (union! f a b)
  (local [(define (size root) (vector-ref (forest-sizes f) root))
          (define (hang! small large)
            (begin (vector-set! (forest-parents f) small large)
                   (vector-set! (forest-sizes f) large (+ (size small) (size large)))))
          (define root-a (find! f a))
          (define root-b (find! f b))]
    (unless (= root-a root-b)
      (if (< (size root-a) (size root-b)) (hang! root-a root-b) (hang! root-b root-a)))))

;; Natural: the state of the number generator
(define seed 31337)

;; Natural -> Natural
;; a number below n
;; effect: advances seed
(define (pick! n)
  (begin (set! seed (remainder (* seed 40692) 2147483399))
         (remainder seed n)))

;; Natural -> Natural
;; how many sites of an n by n grid get opened before the top joins the bottom
(define (trial n)
  (local [(define top (* n n))
          (define bottom (add1 top))
          (define groups (singletons (+ top 2)))
          (define open (build-vector (+ top 2) (lambda (site) (>= site top))))
          (define (neighbour site direction)
            (case direction
              [(up) (if (< site n) top (- site n))]
              [(down) (if (>= (+ site n) top) bottom (+ site n))]
              [(left) (if (= (remainder site n) 0) site (- site 1))]
              [(right) (if (= (remainder site n) (- n 1)) site (+ site 1))]))
          (define (open! site)
            (begin
              (vector-set! open site #true)
              (for-each (lambda (direction)
                          (let ([other (neighbour site direction)])
                            (when (vector-ref open other)
                              (union! groups site other))))
                        '(up down left right))))]
    (recur seep ([opened 0] [site (pick! top)])
      (cond
        [(= (find! groups top) (find! groups bottom)) opened]
        [(vector-ref open site) (seep opened (pick! top))]
        [else (begin (open! site)
                     (seep (add1 opened) (pick! top)))]))))

;; Natural Natural -> Void
;; effect: prints the results of some trials on an n by n grid
(define (experiment n trials)
  (let* ([counts (build-list trials (lambda (i) (trial n)))]
         [share (/ (apply + counts) trials n n)])
    (printf "~a by ~a: ~a to ~a sites, ~a in 1000 on average\n"
            n n (apply min counts) (apply max counts) (round (* 1000 share)))))

(experiment 10 2000)
(experiment 30 500)
(experiment 100 100)
(experiment 200 30)
