#lang racket
;; Models a vending machine that takes coins, sells snacks and gives change.

(require rackunit)

;; Money

;; Amounts are in pence. A purse is a hash table from coins to how many there are.
(define COINS '(200 100 50 20 10 5))

(define (coin? x)
  (and (memv x COINS) #t))

(define (money->string pence)
  (define-values (pounds change) (quotient/remainder pence 100))
  (format "~a.~a" pounds (~r change #:min-width 2 #:pad-string "0")))

(define (string->money text)
  (match (regexp-match #px"^(\\d+)\\.(\\d\\d)$" (string-trim text))
    [(list _ pounds pence) (+ (* 100 (string->number pounds)) (string->number pence))]
    [#f #f]))

(define (purse-add purse coins)
  (for/fold ([purse purse]) ([coin coins])
    (hash-update purse coin add1 0)))

(define (purse-remove purse coins)
  (for/fold ([purse purse]) ([coin coins])
    (match (hash-ref purse coin 0)
      [0 (error 'purse-remove "no ~a coin left" coin)]
      [1 (hash-remove purse coin)]
      [n (hash-set purse coin (sub1 n))])))

(define (purse-of . coins)
  (purse-add (hash) coins))

(define (purse-total purse)
  (for/sum ([(coin n) purse]) (* coin n)))

;; Coins from the purse that add up to the amount, trying large ones first, or #f.
(define (make-change amount purse [coins COINS])
  (cond
    [(zero? amount) '()]
    [(empty? coins) #f]
    [else
     (define coin (first coins))
     (define others
       (and (<= coin amount)
            (hash-has-key? purse coin)
            (make-change (- amount coin) (purse-remove purse (list coin)) coins)))
     (if others
         (cons coin others)
         (make-change amount purse (rest coins)))]))

(check-true (coin? 50))
(check-false (coin? 25))
(check-equal? (money->string 0) "0.00")
(check-equal? (money->string 1205) "12.05")
(check-equal? (string->money " 1.20 ") 120)
(check-false (string->money "1.2"))

;; Tests for purses
(check-equal? (purse-of 10 20 10) (hash 10 2 20 1))
(check-equal? (purse-total (purse-of)) 0)
(check-equal? (purse-total (purse-of 200 5 5)) 210)
(check-equal? (purse-remove (purse-of 10 20 10) '(10 20)) (purse-of 10))
(check-exn #rx"no 50 coin" (lambda () (purse-remove (purse-of 10) '(50))))

;; Tests for making change
(check-equal? (make-change 0 (purse-of)) '())
(check-equal? (make-change 35 (purse-of 5 5 10 10 20)) '(20 10 5))
(check-equal? (make-change 60 (purse-of 50 20 20 20)) '(20 20 20) "the 50 is a dead end")
(check-false (make-change 30 (purse-of 20 20 50)))

;; The machine

(struct slot (snack price count) #:transparent)
(struct machine (slots purse credit sales) #:transparent)
(struct exn:fail:vending exn:fail (reason))

(define (refuse reason template . details)
  (raise (exn:fail:vending (apply format template details) (current-continuation-marks) reason)))

(define (new-machine rows #:float [coins '()])
  (machine (for/hash ([row rows]) (values (first row) (apply slot (rest row))))
           (purse-add (hash) coins)
           '()
           '()))

(define (credit-total m)
  (apply + (machine-credit m)))

(define (find-slot m code)
  (hash-ref (machine-slots m) code (lambda () (refuse 'unknown "there is no slot ~a" code))))

(define (insert-coins m . coins)
  (for ([coin coins] #:unless (coin? coin))
    (raise-argument-error 'insert-coins "coin?" coin))
  (struct-copy machine m [credit (append (machine-credit m) coins)]))

;; Returns the machine without credit, and the coins that had been put in.
(define (cancel m)
  (values (struct-copy machine m [credit '()]) (machine-credit m)))

(define (adjust-stock m code amount)
  (define s (find-slot m code))
  (hash-set (machine-slots m) code (struct-copy slot s [count (+ (slot-count s) amount)])))

(define (restock m code amount)
  (struct-copy machine m [slots (adjust-stock m code amount)]))

;; Returns the machine after the sale, the snack and the change.
(define (buy m code)
  (match-define (slot snack price left) (find-slot m code))
  (define owed (- (credit-total m) price))
  (when (zero? left)
    (refuse 'sold-out "~a is sold out" snack))
  (when (negative? owed)
    (refuse 'too-little "insert ~a more" (money->string (- owed))))
  (define purse (purse-add (machine-purse m) (machine-credit m)))
  (define change (or (make-change owed purse) (refuse 'no-change "exact money only")))
  (values (machine (adjust-stock m code -1)
                   (purse-remove purse change)
                   '()
                   (cons (cons snack price) (machine-sales m)))
          snack
          change))

(define SHOP
  (new-machine '((a1 "crisps" 85 3) (a2 "flapjack" 120 1) (b1 "water" 60 5) (b2 "mints" 45 0))
               #:float '(20 20 10 5)))

(define ((refused-for reason) e)
  (and (exn:fail:vending? e) (eq? (exn:fail:vending-reason e) reason)))

;; Tests for a new machine
(check-pred machine? SHOP)
(check-equal? (credit-total SHOP) 0)
(check-equal? (find-slot SHOP 'b1) (slot "water" 60 5))
(check-match (find-slot SHOP 'b2) (slot "mints" _ 0))

(test-case "inserting coins and cancelling"
  (define paid (insert-coins SHOP 50 20))
  (define-values (after refund) (cancel paid))
  (check-equal? (credit-total paid) 70)
  (check-not-equal? paid SHOP)
  (check-equal? refund '(50 20))
  (check-equal? after SHOP)
  (check-exn exn:fail:contract? (lambda () (insert-coins SHOP 3))))

(test-case "a sale with change"
  (define-values (after snack change) (buy (insert-coins SHOP 100) 'a1))
  (check-equal? snack "crisps")
  (check-equal? change '(10 5))
  (check-eqv? (slot-count (find-slot after 'a1)) 2)
  (check-equal? (machine-purse after) (purse-of 100 20 20))
  (check-pred empty? (machine-credit after)))

;; Tests for sales that are refused
(check-exn (refused-for 'unknown) (lambda () (buy SHOP 'z9)))
(check-exn (refused-for 'sold-out) (lambda () (buy (insert-coins SHOP 50) 'b2)))
(check-exn (refused-for 'no-change) (lambda () (buy (insert-coins SHOP 200) 'b1)))
(check-exn #rx"insert 0.70 more" (lambda () (buy (insert-coins SHOP 50) 'a2)))
(check-not-exn (lambda () (buy (insert-coins (restock SHOP 'b2 4) 50) 'b2)))

;; Reports

;; Serves each order, which is a slot code and some coins, and skips any that is refused.
(define (serve m orders)
  (for/fold ([m m]) ([order orders])
    (with-handlers ([exn:fail:vending? (const m)])
      (define-values (after snack change) (buy (apply insert-coins m (rest order)) (first order)))
      after)))

(define (takings m)
  (apply + (map cdr (machine-sales m))))

(define (mean-sale m)
  (exact->inexact (/ (takings m) (length (machine-sales m)))))

(define (sold-out m)
  (sort (for/list ([(code s) (machine-slots m)] #:when (zero? (slot-count s))) code) symbol<?))

(define (print-sales m)
  (for ([group (group-by car (sort (machine-sales m) string<? #:key car))])
    (printf "~a x~a ~a\n"
            (~a (caar group) #:min-width 8)
            (length group)
            (money->string (apply + (map cdr group))))))

;; Tests for a morning's trade
(define noon (serve SHOP '((b1 50 10) (a2 100 20) (a2 200) (b1 100) (a1 20) (a1 50 20 20))))
(check-equal? (takings noon) 325)
(check-= (mean-sale noon) 81.25 0.001)
(check-equal? (purse-total (machine-purse noon)) (+ 55 (takings noon)))
(check-equal? (sold-out SHOP) '(b2))
(check-equal? (sold-out noon) '(a2 b2))
(check-equal? (with-output-to-string (lambda () (print-sales noon)))
              "crisps   x1 0.85\nflapjack x1 1.20\nwater    x2 1.20\n")
