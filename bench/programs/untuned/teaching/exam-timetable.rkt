#lang htdp/isl+
;; Schedules exams so that no student has two at once, comparing three orders of placing them.

(define COURSE-COUNT 240)
(define STUDENT-COUNT 1500)

;; A Course is a Natural below COURSE-COUNT.
;; A Student is a [List-of Course].

(define-struct exam [course size clashes])
;; An Exam is (make-exam Course Natural [List-of Course]): the course, the number of students
;; taking it, and the other courses that those students take.

;; A Timetable is a [List-of [List-of Exam]], with one inner list for each sitting.

;; Natural Natural -> Student
;; the four courses that a student takes in a given term, mostly from related subjects
(define (enrol id term)
  (build-list 4 (lambda (i)
                  (local [(define mixed (modulo (* (+ id term 3) (+ id (* 31 i) 7) 613) 10007))]
                    (modulo (+ (* 7 id) (* 20 i) (modulo mixed 20)) COURSE-COUNT)))))

;; [List-of X] -> [List-of X]
;; the items without repeats
(define (distinct items)
  (foldr (lambda (x seen) (if (member? x seen) seen (cons x seen))) '() items))

;; Course [List-of Student] -> Exam
;; gathers what the timetable needs to know about a course
(define (course->exam course students)
  (local [(define takers (filter (lambda (s) (member? course s)) students))]
    (make-exam course (length takers) (remove course (distinct (apply append takers))))))

;; Exam [List-of Exam] -> Boolean
;; can the exam join this sitting?
(define (fits? e sitting)
  (andmap (lambda (other) (not (member? (exam-course other) (exam-clashes e)))) sitting))

;; Exam Timetable -> Timetable
;; puts the exam in the earliest sitting that it fits
(define (place e timetable)
  (cond [(empty? timetable) (list (list e))]
        [(fits? e (first timetable)) (cons (cons e (first timetable)) (rest timetable))]
        [else (cons (first timetable) (place e (rest timetable)))]))

;; [Exam -> Number] -> [[List-of Exam] -> Timetable]
;; a scheduler that places the exams with the highest priority first
(define (scheduler priority)
  (lambda (exams)
    (foldl place '() (sort exams (lambda (a b) (> (priority a) (priority b)))))))

;; Natural -> [List-of Exam]
;; all of the exams in a term
(define (exams-in term)
  (local [(define students (build-list STUDENT-COUNT (lambda (id) (enrol id term))))]
    (build-list COURSE-COUNT (lambda (course) (course->exam course students)))))

(define TERMS (build-list 12 exams-in))

;; String [Exam -> Number] -> String
;; describes the timetables that one priority gives over all of the terms
(define (report name priority)
  (local [(define timetables (map (scheduler priority) TERMS))
          (define sittings (apply append timetables))
          (define (seats sitting) (foldr + 0 (map exam-size sitting)))]
    (format "~a: ~a sittings, the largest needing ~a seats"
            name (length sittings) (seats (argmax seats sittings)))))

(report "by course number" exam-course)
(report "largest first" exam-size)
(report "most clashes first" (compose length exam-clashes))
