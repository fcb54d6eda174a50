;; The first three lines of this file were inserted by DrRacket. They record metadata
;; about the language level of this file in a form that our tools can easily process.
#reader(lib "htdp-beginner-reader.ss" "lang")((modname beginner) (read-case-sensitive #t) (teachpacks ()) (htdp-settings #(#t constructor repeating-decimal #f #t none #f () #f)))
;; Touches what a first course's files do, for scripts/warm-up.ts. One test fails on purpose.
(require 2htdp/image)

#| A Car is (make-car* Number String) |#
(define-struct car* (x color))
(define WIDTH 200)
(define MIDDLE (- (/ WIDTH 3) 0.5 (* -1 2/7)))
(define ROAD (place-image (triangle 9 "solid" "green") 5 5 (rectangle WIDTH 20 "solid" "gray")))
(define WHEELS (overlay/xy (ellipse 4 3 "solid" "black") 9 0 (square 3 "outline" "black")))

(define (fn-for-car c) (... (car*-x c)))
#;(define (drive c) c)

(define (drive c key)
  (cond [(and (string=? key "left") (> (car*-x c) 0)) (make-car* (max 0 (- (car*-x c) 1.5)) "red")]
        [(or (not (<= 0 (car*-x c) WIDTH)) (>= (abs (car*-x c)) MIDDLE)) c]
        [else (make-car* (modulo (+ (sqr (car*-x c)) 1) WIDTH) (substring (car*-color c) 1))]))

(define (render c) (place-image WHEELS (/ (car*-x c) 2) (image-height WHEELS) ROAD))

(check-expect (drive (make-car* 3 "red") "left") (make-car* 1.5 "red"))
(check-expect (drive (make-car* 3 "red") "up") (make-car* 10 "ed"))
(check-expect (render (make-car* 3 "red")) (place-image WHEELS 1.5 3 ROAD))
(check-expect (member? (string-length "ab") (cons 1 (cons (second (list 1 2)) empty))) true)
(check-expect (and (symbol=? 'a 'a) (equal? (image-width ROAD) WIDTH) (= 1 (floor 3/2))) #true)
(check-random (random 9) (random 9))
(check-satisfied (min 2 (expt 2 3)) even?)
(check-member-of 1 1 2)
(check-expect (list "a" 1) (list "a" 2))
