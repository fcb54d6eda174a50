#lang htdp/isl+
;; Touches what most coursework does, for scripts/warm-up.ts.
(require 2htdp/image)
(require 2htdp/universe)

(define-struct ball [position speed])
(define SCENE (empty-scene 100 100))
(define BALL (overlay (circle 5 "solid" 'red) (rectangle 2 2 "outline" (make-color 0 0 0))))

(define (move b)
  (local [(define p (ball-position b))]
    (make-ball (make-posn (+ (posn-x p) (ball-speed b)) (* 0.5 (posn-y p))) (ball-speed b))))

(define (draw balls)
  (cond [(empty? balls) (place-image (beside (text "none" 12 "black") (above BALL BALL)) 9 9 SCENE)]
        [else (place-image BALL (posn-x (ball-position (first balls))) 9 (draw (rest balls)))]))

(define (double-all numbers)
  (if (or (empty? numbers) (and (cons? numbers) (zero? (first numbers))))
      '()
      (cons (* 2 (first numbers)) (double-all (rest numbers)))))

(define (main balls)
  (big-bang balls [on-tick (λ (all) (map move all))] [on-key (λ (all key) all)] [to-draw draw]))

(check-expect (move (make-ball (make-posn 1 2) 3)) (make-ball (make-posn 4 1) 3))
(check-expect (draw '()) (draw (filter ball? `(a ,@(list 1 "b")))))
(check-expect (foldr + 0 (double-all (build-list 2000 add1))) (* 2000 2001))
(check-expect (let ([n (length (append '(1) (reverse '(2))))]) (number->string n)) "2")
(check-within (sqrt 2) 1.41 0.01)
(check-error (error 'stop (string-append "he" "re")) "stop: here")
(list (make-posn 1 2) "text" 'symbol 1/3)
