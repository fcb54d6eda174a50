#lang htdp/asl
;; Matches students with tutors so that no two would rather be together, and checks the result.

(define SIZE 300)

(define-struct person [id wishes ranks next partner])
;; A Person is (make-person Natural [Vector-of Natural] [Vector-of Natural] Natural Partner):
;; the other side from best to worst, the rank of each of them, and whom to ask next.
;; A Partner is a Person or #false.

(define seed 1962)

;; Natural -> Natural
;; a number below n; effect: advances the seed
(define (draw! n)
  (begin (set! seed (modulo (* seed 48271) 2147483647))
         (modulo seed n)))

;; Natural [Natural -> Void] -> Void
;; calls action on each number below n
(define (for-each-below n action)
  (let loop ([i 0])
    (when (< i n)
      (begin (action i) (loop (add1 i))))))

;; Natural -> Person
;; an unmatched person with shuffled wishes
(define (new-person id)
  (let ([wishes (build-vector SIZE identity)]
        [ranks (make-vector SIZE 0)])
    (begin
      (for-each-below SIZE (lambda (i)
                             (let* ([j (draw! (add1 i))]
                                    [saved (vector-ref wishes j)])
                               (begin (vector-set! wishes j (vector-ref wishes i))
                                      (vector-set! wishes i saved)))))
      (for-each-below SIZE (lambda (i) (vector-set! ranks (vector-ref wishes i) i)))
      (make-person id wishes ranks 0 false))))

;; Person Partner -> Natural
;; where p ranks the other, with 0 the best and being alone the worst
(define (rank p other)
  (if (person? other) (vector-ref (person-ranks p) (person-id other)) SIZE))

;; Person Person -> Boolean
;; would p leave the present partner for the other?
(define (prefers? p other)
  (< (rank p other) (rank p (person-partner p))))

;; Person [Vector-of Person] -> Void
;; effect: finds the student a tutor, and then does the same for anyone displaced
(define (propose! student tutors)
  (let* ([tutor (vector-ref tutors (vector-ref (person-wishes student) (person-next student)))]
         [rival (person-partner tutor)])
    (begin
      (set-person-next! student (add1 (person-next student)))
      (if (prefers? tutor student)
          (begin (set-person-partner! tutor student)
                 (set-person-partner! student tutor)
                 (when (person? rival) (propose! rival tutors)))
          (propose! student tutors)))))

;; [List-of Person] [List-of Person] -> Boolean
;; is there no student and tutor who prefer each other to their partners?
(define (stable? students tutors)
  (not (ormap (lambda (s) (ormap (lambda (t) (and (prefers? s t) (prefers? t s))) tutors))
              students)))

;; [List-of Person] -> Natural
;; the sum of the ranks that people give their partners
(define (regret people)
  (foldl (lambda (p sum) (+ sum (rank p (person-partner p)))) 0 people))

;; Natural -> (list Natural Natural Natural)
;; matches one year's intake, giving 1 if it is stable and then the regret of each side
(define (match-year year)
  (let* ([students (build-list SIZE new-person)]
         [tutors (build-list SIZE new-person)]
         [directory (list->vector tutors)])
    (begin (for-each (lambda (s) (propose! s directory)) students)
           (list (if (stable? students tutors) 1 0) (regret students) (regret tutors)))))

(define YEARS (build-list 70 match-year))

(printf "~a of ~a matchings are stable\n" (apply + (map first YEARS)) (length YEARS))
(printf "total regret of students: ~a\n" (apply + (map second YEARS)))
(printf "total regret of tutors: ~a\n" (apply + (map third YEARS)))
