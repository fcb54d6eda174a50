#lang racket
;; Sends packets over a noisy line, with and without a Hamming code, and counts the losses.

(define noise 2463534242)

;; A 32-bit xorshift generator.
(define (next-noise!)
  (for ([shift (in-list '(13 -17 5))])
    (set! noise (bitwise-and (bitwise-xor noise (arithmetic-shift noise shift)) #xFFFFFFFF)))
  noise)

(define crc-table
  (for/vector ([n 256])
    (for/fold ([c n]) ([k 8])
      (if (odd? c)
          (bitwise-xor #xEDB88320 (arithmetic-shift c -1))
          (arithmetic-shift c -1)))))

(define (crc32 data)
  (bitwise-xor #xFFFFFFFF
               (for/fold ([crc #xFFFFFFFF]) ([b (in-bytes data)])
                 (bitwise-xor (vector-ref crc-table (bitwise-and (bitwise-xor crc b) 255))
                              (arithmetic-shift crc -8)))))

(define (seal payload)
  (bytes-append payload (integer->integer-bytes (crc32 payload) 4 #f #t)))

(define (intact? packet)
  (define end (- (bytes-length packet) 4))
  (= (crc32 (subbytes packet 0 end))
     (integer-bytes->integer (subbytes packet end) #f #t)))

;; A code word uses bits 1 to 7. Bits 1, 2 and 4 are parity and the others are data.
(define DATA-BITS '(3 5 6 7))

(define (flip word position)
  (bitwise-xor word (arithmetic-shift 1 position)))

;; The position of the one wrong bit in a code word, or 0 if there is none.
(define (syndrome word)
  (for/fold ([s 0]) ([position (in-range 1 8)] #:when (bitwise-bit-set? word position))
    (bitwise-xor s position)))

(define (encode-nibble nibble)
  (define data
    (for/fold ([word 0]) ([position DATA-BITS] [i 4] #:when (bitwise-bit-set? nibble i))
      (flip word position)))
  (define s (syndrome data))
  (for/fold ([word data]) ([position '(1 2 4)] #:unless (zero? (bitwise-and s position)))
    (flip word position)))

(define (decode-word word)
  (define repaired (flip word (syndrome word)))
  (for/sum ([position DATA-BITS] [weight '(1 2 4 8)] #:when (bitwise-bit-set? repaired position))
    weight))

(define (encode packet)
  (define out (make-bytes (* 2 (bytes-length packet))))
  (for ([b packet] [i (in-naturals)])
    (bytes-set! out (* 2 i) (encode-nibble (quotient b 16)))
    (bytes-set! out (add1 (* 2 i)) (encode-nibble (remainder b 16))))
  out)

(define (decode words)
  (list->bytes
   (for/list ([i (in-range 0 (bytes-length words) 2)])
     (+ (* 16 (decode-word (bytes-ref words i)))
        (decode-word (bytes-ref words (add1 i)))))))

;; Flips each bit with a chance of one in `odds`.
(define (transmit data odds)
  (define received (bytes-copy data))
  (for* ([i (in-range (bytes-length data))] [position (in-range 8)])
    (when (zero? (modulo (next-noise!) odds))
      (bytes-set! received i (flip (bytes-ref received i) position))))
  received)

(define packets
  (for/list ([n 5000])
    (seal (string->bytes/utf-8
           (format "station ~a reports ~a mm of rain in week ~a"
                   (modulo n 37) (modulo (* n n) 211) (quotient n 37))))))

(for ([odds '(50 200 1000 5000)])
  (define (lost send) (count (lambda (packet) (not (intact? (send packet)))) packets))
  (printf "1 bit in ~a: ~a plain and ~a coded packets lost\n"
          (~a odds #:min-width 4 #:align 'right)
          (lost (lambda (packet) (transmit packet odds)))
          (lost (lambda (packet) (decode (transmit (encode packet) odds))))))
