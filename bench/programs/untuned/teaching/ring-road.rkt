#lang htdp/bsl
;; Simulates cars on a circular road and measures how the flow of traffic changes with crowding.

(define ROAD-LENGTH 1000)
(define SPEED-LIMIT 5)
(define TICKS 1700)

(define-struct car-state [place speed mood])
;; A Car is (make-car-state Natural Natural Natural): its cell on the road, its speed in
;; cells per tick, and a changing number that decides when the driver dawdles.

;; Natural Natural -> [List-of Car]
;; parked cars numbered i up to n, evenly spaced around the road
(define (line-up i n)
  (cond [(= i n) '()]
        [else (cons (make-car-state (quotient (* i ROAD-LENGTH) n) 0 (+ 1 (* 97 i)))
                    (line-up (add1 i) n))]))

;; Car Car -> Natural
;; the number of empty cells between a car and the one ahead
(define (gap c ahead)
  (modulo (- (car-state-place ahead) (car-state-place c) 1) ROAD-LENGTH))

;; Car Natural -> Natural
;; slows down by one about a quarter of the time
(define (dawdle c speed)
  (if (and (positive? speed) (< (car-state-mood c) 16384))
      (sub1 speed)
      speed))

;; Car Natural -> Car
;; moves the car for one tick at the given speed
(define (move c speed)
  (make-car-state (modulo (+ (car-state-place c) speed) ROAD-LENGTH)
                  speed
                  (modulo (* 75 (car-state-mood c)) 65537)))

;; Car Car -> Car
;; speeds up as far as is safe, and then moves
(define (drive c ahead)
  (move c (dawdle c (min SPEED-LIMIT (add1 (car-state-speed c)) (gap c ahead)))))

;; [NonEmptyList-of Car] Car -> [List-of Car]
;; drives every car; the last one follows the leader
(define (drive-all cars leader)
  (cond [(empty? (rest cars)) (list (drive (first cars) leader))]
        [else (cons (drive (first cars) (second cars))
                    (drive-all (rest cars) leader))]))

;; [List-of Car] -> Natural
;; the sum of the cars' speeds
(define (total-speed cars)
  (cond [(empty? cars) 0]
        [else (+ (car-state-speed (first cars)) (total-speed (rest cars)))]))

;; [NonEmptyList-of Car] Natural -> Natural
;; the distance that all of the cars cover in the given number of ticks
(define (distance-covered cars ticks)
  (cond [(zero? ticks) 0]
        [else (+ (total-speed cars)
                 (distance-covered (drive-all cars (first cars)) (sub1 ticks)))]))

;; Natural -> String
;; describes the traffic when n cars share the road
(define (report n)
  (format "~a cars: ~a laps in all"
          n (quotient (distance-covered (line-up 0 n) TICKS) ROAD-LENGTH)))

(report 60)
(report 140)
(report 300)
(report 600)
