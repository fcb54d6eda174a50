#lang htdp/isl+
;; Works through exercises on lists and on trees of folders and documents.

;; Part 1: lists

;; [List-of Number] -> Number
;; the mean of the numbers
(check-expect (average '(4)) 4)
(check-expect (average '(1 2 3 4)) 2.5)
(check-within (average (list (sqrt 2) pi)) 2.278 0.001)
(check-error (average '()) "average: no numbers")
(define (average numbers)
  (if (empty? numbers)
      (error 'average "no numbers")
      (/ (foldr + 0 numbers) (length numbers))))

;; [List-of Number] -> [List-of Number]
;; the total so far at each position
(check-expect (running-totals '()) '())
(check-expect (running-totals '(3 1 4 1)) '(3 4 8 9))
(define (running-totals numbers)
  (local [;; accumulator: total is the sum of the numbers before those that are left
          (define (go left total)
            (cond
              [(empty? left) '()]
              [else (cons (+ total (first left)) (go (rest left) (+ total (first left))))]))]
    (go numbers 0)))

;; [List-of X] -> [List-of X]
;; keeps only the first copy of each item
(check-expect (distinct '()) '())
(check-expect (distinct '(a b a c b)) '(a b c))
(check-expect (distinct '("x" "x")) '("x"))
(define (distinct items)
  (foldr (lambda (item later) (cons item (remove-all item later))) '() items))

;; [List-of X] -> [List-of (list X Natural)]
;; each run of equal items, with its length
(check-expect (runs '()) '())
(check-expect (runs '(a)) '((a 1)))
(check-expect (runs '(a a b a a a)) '((a 2) (b 1) (a 3)))
(define (runs items)
  (foldr (lambda (item later)
           (if (and (cons? later) (equal? item (first (first later))))
               (cons (list item (add1 (second (first later)))) (rest later))
               (cons (list item 1) later)))
         '()
         items))

;; [X -> [List-of Y]] [List-of X] -> [List-of Y]
;; joins the lists that f makes from the items
(check-expect (gather explode '("ab" "" "c")) '("a" "b" "c"))
(check-expect (gather (lambda (n) (make-list n n)) '(1 2)) '(1 2 2))
(define (gather f items)
  (apply append (map f items)))

;; [List-of Number] -> Boolean
;; are the numbers in order from largest to smallest?
(check-expect (descending? '(5 5 2)) #true)
(check-expect (descending? '(5 2 3)) #false)
(define (descending? numbers)
  (or (empty? numbers)
      (empty? (rest numbers))
      (and (>= (first numbers) (second numbers)) (descending? (rest numbers)))))

;; Part 2: trees

(define-struct doc [name size])
(define-struct folder [name entries])
;; An Entry is one of:
;; - (make-doc String Natural)
;; - (make-folder String [List-of Entry])
;; A Path is a [List-of String]: the names on the way down to an entry.

(define ESSAY (make-doc "essay.txt" 12))
(define NOTES (make-doc "notes.txt" 3))
(define BEACH (make-doc "beach.jpg" 240))
(define SONG (make-doc "song.mp3" 410))
(define SPARE (make-folder "spare" '()))
(define SCHOOL (make-folder "school" (list ESSAY NOTES)))
(define PHOTOS (make-folder "photos" (list BEACH NOTES)))
(define MEDIA (make-folder "media" (list PHOTOS SONG)))
(define HOME (make-folder "home" (list SCHOOL MEDIA SPARE)))

;; Entry -> String
(check-expect (name-of ESSAY) "essay.txt")
(check-expect (name-of HOME) "home")
(define (name-of e)
  (if (doc? e) (doc-name e) (folder-name e)))

;; [Doc -> X] [String [List-of X] -> X] Entry -> X
;; the abstract function for entries
(check-expect (fold-entry identity make-folder HOME) HOME)
(check-expect (fold-entry doc-size cons SCHOOL) '("school" 12 3))
(define (fold-entry on-doc on-folder e)
  (cond
    [(doc? e) (on-doc e)]
    [(folder? e)
     (on-folder (folder-name e)
                (map (lambda (inner) (fold-entry on-doc on-folder inner)) (folder-entries e)))]))

;; Entry -> Natural
;; the space that all the documents in e take up
(check-expect (total-size SONG) 410)
(check-expect (total-size SPARE) 0)
(check-expect (total-size HOME) 668)
(define (total-size e)
  (fold-entry doc-size (lambda (name sizes) (foldl + 0 sizes)) e))

;; Entry -> Natural
;; how many folders deep e goes
(check-expect (depth NOTES) 0)
(check-expect (depth SPARE) 1)
(check-expect (depth HOME) 3)
(define (depth e)
  (fold-entry (lambda (d) 0) (lambda (name depths) (add1 (foldl max 0 depths))) e))

;; Entry -> [List-of Doc]
;; all the documents in e, from left to right
(check-expect (documents SPARE) '())
(check-expect (documents MEDIA) (list BEACH NOTES SONG))
(check-range (average (map doc-size (documents HOME))) 133 134)
(define (documents e)
  (fold-entry list (lambda (name lists) (apply append lists)) e))

;; Entry -> [List-of Doc]
;; the documents in e, largest first
(check-expect (by-size MEDIA) (list SONG BEACH NOTES))
(check-satisfied (map doc-size (by-size HOME)) descending?)
(define (by-size e)
  (sort (documents e) (lambda (a b) (> (doc-size a) (doc-size b)))))

;; String Entry -> [List-of Path]
;; the paths to all the entries with the given name
(check-expect (find-all "home" HOME) '(("home")))
(check-expect (find-all "diary.txt" HOME) '())
(check-expect (find-all "notes.txt" HOME)
              '(("home" "school" "notes.txt") ("home" "media" "photos" "notes.txt")))
(define (find-all name e)
  (local [(define here (if (string=? name (name-of e)) '(()) '()))
          (define below
            (if (doc? e) '() (gather (lambda (inner) (find-all name inner)) (folder-entries e))))]
    (map (lambda (path) (cons (name-of e) path)) (append here below))))

;; Path Entry -> [Maybe Entry]
;; the entry reached by following the names down from inside e
(check-expect (follow '() HOME) HOME)
(check-expect (follow '("media" "photos" "beach.jpg") HOME) BEACH)
(check-expect (follow '("media" "films") HOME) #false)
(check-expect (follow '("song.mp3" "verse") MEDIA) #false)
(define (follow path e)
  (cond
    [(empty? path) e]
    [(doc? e) #false]
    [else
     (local [(define matches
               (filter (lambda (inner) (string=? (name-of inner) (first path)))
                       (folder-entries e)))]
       (if (empty? matches) #false (follow (rest path) (first matches))))]))

;; [Doc -> Boolean] Folder -> Folder
;; removes the documents that do not pass the test
(check-expect (keep (lambda (d) #true) HOME) HOME)
(check-expect (keep (lambda (d) (< (doc-size d) 100)) MEDIA)
              (make-folder "media" (list (make-folder "photos" (list NOTES)))))
(define (keep ok? f)
  (fold-entry identity
              (lambda (name entries)
                (make-folder name (filter (lambda (e) (or (folder? e) (ok? e))) entries)))
              f))

;; Entry -> [List-of String]
;; one line for each entry, indented by its depth
(check-expect (outline ESSAY) '("essay.txt (12)"))
(check-expect (outline MEDIA)
              '("media/" "  photos/" "    beach.jpg (240)" "    notes.txt (3)" "  song.mp3 (410)"))
(check-member-of (first (outline SPARE)) "spare" "spare/")
(define (outline e)
  (fold-entry (lambda (d) (list (format "~a (~a)" (doc-name d) (doc-size d))))
              (lambda (name outlines)
                (cons (string-append name "/")
                      (map (lambda (line) (string-append "  " line)) (apply append outlines))))
              e))
