/** Coursework of any size. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { encodePng } from "../src/image/files/png.ts";
import { encodeWxme } from "../src/racket/syntax/saved/wxme/writer.ts";
import { Random } from "../src/random/index.ts";

/** Writes a file in `folder`, and gives its path. */
export function saved(folder: string, name: string, content: string | Uint8Array): string {
  const path = join(folder, name);
  writeFileSync(path, content);
  return path;
}

/** A file of sections, each of 50 lines with two data definitions, five functions and ten tests. */
export function homework(sections: number): string {
  return `#lang htdp/isl+\n${Array.from({ length: sections }, (_, n) => section(n)).join("")}`;
}

function section(n: number): string {
  return `(define-struct pet${n} [name age])
;; A Pet${n} is (make-pet${n} String Natural)

;; A Zoo${n} is one of:
;; - '()
;; - (cons Pet${n} Zoo${n})
(define ZOO${n} (list (make-pet${n} "rex" ${n + 9}) (make-pet${n} "tom" 2)))

;; Zoo${n} -> Natural
;; the sum of the pets' ages
(check-expect (total-age${n} '()) 0)
(check-expect (total-age${n} ZOO${n}) ${n + 11})
(define (total-age${n} zoo)
  (cond [(empty? zoo) 0]
        [else (+ (pet${n}-age (first zoo))
                 (total-age${n} (rest zoo)))]))

;; Pet${n} -> Pet${n}
;; the pet, a year on
(check-expect (older${n} (make-pet${n} "a" 0)) (make-pet${n} "a" 1))
(check-expect (pet${n}-age (older${n} (first ZOO${n}))) ${n + 10})
(define (older${n} pet)
  (make-pet${n} (pet${n}-name pet) (add1 (pet${n}-age pet))))

;; Zoo${n} Natural -> Zoo${n}
;; the pets that are younger than the limit
(check-expect (younger${n} ZOO${n} 0) '())
(check-expect (younger${n} ZOO${n} 3) (rest ZOO${n}))
(define (younger${n} zoo limit)
  (local [;; Pet${n} -> Boolean
          ;; is the pet below the limit?
          (define (young? pet) (< (pet${n}-age pet) limit))]
    (filter young? zoo)))

;; Zoo${n} -> String
;; the pets' names, each followed by a comma
(check-expect (roll-call${n} '()) "")
(check-expect (roll-call${n} ZOO${n}) "rex,tom,")
(define (roll-call${n} zoo)
  (foldr (lambda (pet names) (string-append (pet${n}-name pet) "," names)) "" zoo))

;; Zoo${n} -> Number
;; the mean of the pets' ages, or 0 if there are none
(check-expect (mean-age${n} ZOO${n}) ${n + 11}/2)
(check-within (mean-age${n} (rest ZOO${n})) 2 0.01)
(define (mean-age${n} zoo)
  (if (empty? zoo)
      0
      (/ (total-age${n} zoo) (length zoo))))

`;
}

/** The like in `#lang racket`, where most forms take more expanding: loops, patterns and a macro of its own. */
export function racketHomework(sections: number): string {
  const head = "#lang racket (require rackunit) (define-syntax-rule (inc! x by) (set! x (+ x by)))";
  return `${head}\n${Array.from({ length: 2 * sections }, (_, n) => racketSection(n)).join("")}`;
}

function racketSection(n: number): string {
  return `;; An Item${n} is (item${n} String Natural)
(struct item${n} (name price) #:transparent)
(define CART${n} (list (item${n} "tea" ${n}) (item${n} "jam" 2)))

;; [List-of Item${n}] -> Natural
;; what the items cost in all
(define (total${n} items)
  (define sum 0)
  (for ([item (in-list items)])
    (inc! sum (item${n}-price item)))
  sum)

;; [List-of Item${n}] Natural -> [List-of String]
;; the names of the items that cost less than the limit
(define (cheap${n} items limit)
  (match items
    ['() '()]
    [(cons (item${n} name price) others)
     (let ([names (cheap${n} others limit)])
       (if (< price limit) (cons name names) names))]))

(check-equal? (total${n} CART${n}) ${n + 2})
(check-equal? (total${n} '()) 0)
(check-equal? (cheap${n} CART${n} 0) '())

`;
}

/** A square of noise this wide takes about 100 kB in a saved file. */
const PICTURE_SIZE = 100;

/** A file as DrRacket saves it, with so many pasted pictures, that prints the width of each. */
export function withPictures(count: number): Uint8Array {
  const random = new Random(count);
  const pieces = Array.from({ length: count }, (_, n) => {
    const rgba = Uint8ClampedArray.from({ length: 4 * PICTURE_SIZE ** 2 }, (_, index) =>
      index % 4 === 3 ? 255 : random.below(256),
    );
    const bytes = encodePng({ width: PICTURE_SIZE, height: PICTURE_SIZE, rgba });
    const picture = { kind: "bitmap", bytes, density: 1 } as const;
    return [`(define P${n} `, picture, `)\n(image-width P${n})\n`];
  });
  return encodeWxme(["#lang htdp/bsl\n(require 2htdp/image)\n", ...pieces.flat()]);
}
