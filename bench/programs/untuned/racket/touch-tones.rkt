#lang racket
;; Recovers telephone keys from noisy dialling tones with the fast Fourier transform.

(define sample-rate 8000)
(define frame-size 512)
(define row-tones '(697 770 852 941))
(define column-tones '(1209 1336 1477))
(define keypad "123456789*0#")

(define noise!
  (let ([state 440])
    (lambda ()
      (set! state (modulo (+ (* state 1664525) 1013904223) 4294967296))
      (- (/ state 2147483648.0) 1.0))))

;; One frame of the sound that a key makes, with hiss of the given loudness.
(define (dial key hiss)
  (define-values (row column)
    (quotient/remainder (index-of (string->list keypad) key) 3))
  (define low (list-ref row-tones row))
  (define high (list-ref column-tones column))
  (for/vector #:length frame-size ([i frame-size])
    (define angle (/ (* 2 pi i) sample-rate))
    (+ (sin (* low angle)) (sin (* high angle)) (* hiss (noise!)))))

(define hann-window
  (build-vector frame-size (lambda (i) (sqr (sin (/ (* pi i) frame-size))))))

(define (every-other v start)
  (for/vector ([x (in-vector v start (vector-length v) 2)])
    x))

(define (fft samples)
  (define n (vector-length samples))
  (cond
    [(= n 1) samples]
    [else
     (define evens (fft (every-other samples 0)))
     (define odds (fft (every-other samples 1)))
     (define turned
       (for/vector ([x odds] [k (in-naturals)])
         (* x (make-polar 1.0 (/ (* -2 pi k) n)))))
     (vector-append (vector-map + evens turned) (vector-map - evens turned))]))

;; The position, within tones, of the one that is loudest in the spectrum.
(define (loudest tones spectrum)
  (define (strength hertz)
    (magnitude (vector-ref spectrum (round (/ (* hertz frame-size) sample-rate)))))
  (index-of tones (argmax strength tones)))

(define (listen samples)
  (define spectrum (fft (vector-map * hann-window samples)))
  (string-ref keypad (+ (* 3 (loudest row-tones spectrum))
                        (loudest column-tones spectrum))))

(define (transmit keys hiss)
  (list->string (for/list ([key keys]) (listen (dial key hiss)))))

(define message (string-append* (make-list 32 "5550142#8967*3")))

(for ([hiss '(2.0 6.0 10.0 14.0)])
  (define heard (transmit message hiss))
  (define correct
    (for/sum ([a message] [b heard])
      (if (char=? a b) 1 0)))
  (printf "hiss ~a: ~a of ~a keys correct, beginning ~a\n"
          hiss correct (string-length message) (substring heard 0 14)))
