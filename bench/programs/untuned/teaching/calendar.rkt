#lang htdp/bsl
;; Walks through the calendar day by day to count unlucky Fridays and palindromic dates.

(define-struct date [year month day weekday])
;; A Date is a (make-date Natural Month Natural Weekday).
;; A Month is an integer from 1 to 12.
;; A Weekday is one of "Mon", "Tue", "Wed", "Thu", "Fri", "Sat" and "Sun".

(define START (make-date 2000 1 1 "Sat"))

;; Natural -> Boolean
;; is the year a leap year?
(define (leap? year)
  (and (= 0 (modulo year 4))
       (or (not (= 0 (modulo year 100))) (= 0 (modulo year 400)))))

;; Natural Month -> Natural
;; the number of days in a month of the given year
(define (month-length year month)
  (cond
    [(= month 2) (if (leap? year) 29 28)]
    [(member? month (list 4 6 9 11)) 30]
    [else 31]))

;; Weekday -> Weekday
(define (next-weekday w)
  (cond
    [(string=? w "Mon") "Tue"]
    [(string=? w "Tue") "Wed"]
    [(string=? w "Wed") "Thu"]
    [(string=? w "Thu") "Fri"]
    [(string=? w "Fri") "Sat"]
    [(string=? w "Sat") "Sun"]
    [(string=? w "Sun") "Mon"]))

;; Date -> Date
;; the day after d
(define (tomorrow d)
  (cond
    [(< (date-day d) (month-length (date-year d) (date-month d)))
     (make-date (date-year d) (date-month d) (add1 (date-day d)) (next-weekday (date-weekday d)))]
    [(< (date-month d) 12)
     (make-date (date-year d) (add1 (date-month d)) 1 (next-weekday (date-weekday d)))]
    [else (make-date (add1 (date-year d)) 1 1 (next-weekday (date-weekday d)))]))

;; Date Natural -> Natural
;; how many Fridays fall on the 13th from d until the given year begins
(define (unlucky-fridays d year)
  (cond
    [(= (date-year d) year) 0]
    [(and (= (date-day d) 13) (string=? (date-weekday d) "Fri"))
     (add1 (unlucky-fridays (tomorrow d) year))]
    [else (unlucky-fridays (tomorrow d) year)]))

;; Natural -> String
;; n written with at least two digits
(define (two-digits n)
  (string-append (if (< n 10) "0" "") (number->string n)))

;; Date -> String
;; d written as DDMMYYYY
(define (date->text d)
  (string-append (two-digits (date-day d))
                 (two-digits (date-month d))
                 (number->string (date-year d))))

;; String -> Boolean
;; does s read the same in both directions?
(define (palindrome? s)
  (or (<= (string-length s) 1)
      (and (string=? (string-ith s 0) (string-ith s (sub1 (string-length s))))
           (palindrome? (substring s 1 (sub1 (string-length s)))))))

;; Date Natural -> [List-of Date]
;; the palindromic dates from d until the given year begins
(define (palindromes d year)
  (cond
    [(= (date-year d) year) '()]
    [(palindrome? (date->text d)) (cons d (palindromes (tomorrow d) year))]
    [else (palindromes (tomorrow d) year)]))

(define MIRROR-DATES (palindromes START 2800))

(unlucky-fridays START 3200)
(length MIRROR-DATES)
(first MIRROR-DATES)
(first (reverse MIRROR-DATES))
