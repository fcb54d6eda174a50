#lang htdp/bsl+
;; Breaks a Vigenere cipher by trying each shift and scoring the letters that come out.

;; A Text is a [List-of Char] of lowercase letters.
;; A Key is a [NEList-of Natural]: the shifts to use, in turn.

(define PASSAGE
  (string-append "The lighthouse keeper climbed the stairs each evening to trim the lamp, "
                 "and from the gallery he watched the boats come home on the rising tide. "
                 "In winter there was no one to talk to, so he read and wrote long letters. "))

(define COMMON-LETTERS
  '((#\e 13) (#\t 9) (#\a 8) (#\o 8) (#\i 7) (#\n 7) (#\s 6) (#\h 6) (#\r 6) (#\d 4) (#\l 4)))

;; [List-of Char] -> Text
;; keeps only the letters, in lower case
(define (clean chars)
  (cond
    [(empty? chars) '()]
    [(char-alphabetic? (first chars)) (cons (char-downcase (first chars)) (clean (rest chars)))]
    [else (clean (rest chars))]))

;; Char Integer -> Char
;; the letter n places after c, going round from z to a
(define (shift c n)
  (integer->char (+ 97 (modulo (+ (- (char->integer c) 97) n) 26))))

;; Text Key -> Text
(define (encrypt text key)
  (cond
    [(empty? text) '()]
    [else (cons (shift (first text) (first key))
                (encrypt (rest text) (append (rest key) (list (first key)))))]))

;; Text Natural Natural -> Text
;; every nth letter of the text, after skipping some at the start
(define (column text skip n)
  (cond
    [(empty? text) '()]
    [(zero? skip) (cons (first text) (column (rest text) (sub1 n) n))]
    [else (column (rest text) (sub1 skip) n)]))

;; Char [List-of (list Char Natural)] -> Natural
;; how common c is in English, or 0 if it is not in the table
(define (commonness c table)
  (cond
    [(empty? table) 0]
    [(char=? c (first (first table))) (second (first table))]
    [else (commonness c (rest table))]))

;; Text Natural -> Natural
;; how much the text looks like English when shifted back by n
(define (score text n)
  (cond
    [(empty? text) 0]
    [else (+ (commonness (shift (first text) (- n)) COMMON-LETTERS) (score (rest text) n))]))

;; A Guess is a (list Natural String): a score, and the key letters that earn it.

;; Guess Guess -> Guess
;; the guess with the higher score, or a if they tie
(define (better a b)
  (if (>= (first a) (first b)) a b))

;; Text Natural -> Guess
;; the best single shift from 0 to n
(define (best-shift text n)
  (cond
    [(negative? n) '(0 "")]
    [else (better (best-shift text (sub1 n)) `(,(score text n) ,(string (shift #\a n))))]))

;; Guess Guess -> Guess
(define (combine a b)
  `(,(+ (first a) (first b)) ,(string-append (second a) (second b))))

;; Text Natural Natural -> Guess
;; the best letters, from position i on, for a key of length n
(define (best-key text i n)
  (cond
    [(= i n) '(0 "")]
    [else (combine (best-shift (column text i n) 25) (best-key text (add1 i) n))]))

;; Text Natural -> Guess
;; the best key of at most n letters
(define (crack text n)
  (cond
    [(= n 1) (best-key text 0 1)]
    [else (better (crack text (sub1 n)) (best-key text 0 n))]))

(define PLAIN (clean (string->list (replicate 4 PASSAGE))))

(length PLAIN)
(crack (encrypt PLAIN '(7 0 17 1 14 20 17)) 10)
(crack (encrypt PLAIN '(6 20 11 11)) 10)
(crack (encrypt PLAIN '(18 4 0 18 7 14 17 4 18)) 10)
