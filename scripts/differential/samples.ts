/**
 * Expressions for values of every type. A run uses those that posn can evaluate in its language.
 * The first few of each type are plain ones, which fill a call whose point lies elsewhere.
 */

/** The expressions in `text`, which are set apart by line breaks or by two spaces. */
function expressions(text: TemplateStringsArray): string[] {
  return String.raw(text)
    .trim()
    .split(/\s{2,}|\n/);
}

export const SAMPLES: Readonly<Record<string, readonly string[]>> = {
  smallIntegers: expressions`2  3  1  0  4  5  -1  -2  -7  8  10  16  27  45  90  100  255  360`,
  largeIntegers: expressions`
    65536  2147483648  -4294967297  9007199254740991  9007199254740993  -9007199254740992
    1152921504606846975  100000000000000000000  -123456789012345678901234567890  (expt 10 400)`,
  fractions: expressions`
    1/2  -1/2  1/3  5/2  -7/2  9/16  22/7  1/1000  0.1  2.5  -1.25  100000000000000000001/3
    (/ 1 (expt 3 700))`,
  inexacts: expressions`
    #i1.5  #i2  #i0.5  #i0  #i-0.0  #i1  #i-1  #i-2.5  #i0.1  #i7  #i-4  #i123.456  #i1e-7  #i1e21
    #i1e300  #i5e-324  +inf.0  -inf.0  +nan.0`,
  complexes: expressions`1+2i  +i  3-4i  -1/2+1/3i  #i1.5-2i  #i-4+0i`,
  booleans: expressions`#true  #false`,
  strings: expressions`
    "hello"  "a"  "Hello World"  ""  " "  "l"  "lo"  "ABC"  "42"  "-1.5e3"  "1/2"  "a,b,,c"
    " padded\t"  "two\nlines"  "λ→é"  "😀x"  "Straße"  "say \"hi\" \\"  "~a"  "~a and ~s~n"
    (string-copy "fresh")`,
  words: expressions`
    "red"  "solid"  "outline"  "blue"  "Light Blue"  "transparent"  "left"  "right"  "center"
    "middle"  "top"  "bottom"  "baseline"  "round"  "button-down"  'solid  'red  'center  'normal`,
  symbols: expressions`'a  'b  'hello  '|two words|  'Upper`,
  characters: expressions`#\a  #\l  #\A  #\7  #\space  #\newline  #\λ  #\É  #\nul  #\😀`,
  lists: expressions`
    (list 1 2 3)  (list 3 1 2 1)  (list 5)  '()  (list 'a 'b 'c)  (list "b" "a" "c")
    (list #\h #\i)  (list 1 "two" 'a #false)  (list 1 2 3 4 5 6 7 8 9 10)  (list #i1.5 1/2 -3)
    (list (list 1 2) (list 3 4))  (list (list 'a 1) (list 'b 2))  (list (list (list 1 2) 3) '() 4)
    (list (make-posn 0 0) (make-posn 20 0) (make-posn 10 30))`,
  pairs: expressions`(cons 1 2)  '(1 2 . 3)  '((a . 1) (b . 2))  (mcons 1 2)`,
  structures: expressions`(make-posn 3 4)  (make-posn -1.5 0)  (make-posn "a" '())`,
  containers: expressions`
    (vector 1 2 3)  (vector 'b 'a)  (vector)  '#(1 2)  (box 1)  (box-immutable 'a)`,
  tables: expressions`
    (make-hash (list (list 'a 1)))  (make-immutable-hash (list (list 1 2)))  (hash 'a 1)  (hash)
    (make-hasheq)  (set 1)  (set)  (mutable-set 2)  (stream 1 2 3)  empty-stream  (in-range 3)`,
  treelists: expressions`
    (treelist 1 2 3)  (treelist)  (treelist 'a (treelist "b"))  (mutable-treelist 3 1 2)
    (mutable-treelist)`,
  procedures: expressions`
    add1  +  even?  <  list  cons  equal?  identity  number?  string-length  string<?
    (lambda (x) (* x x))  (lambda (x y) x)  (lambda (x) #false)  (lambda () 7)`,
  images: expressions`
    (rectangle 30 20 "solid" "blue")  (circle 10 "outline" "red")  (triangle 25 "solid" "green")
    empty-image  (empty-scene 50 40)  (line 20 -10 "black")  (text "Hi" 12 "black")
    (rotate 30 (square 15 "solid" "red"))  (center-pinhole (square 8 "solid" "red"))`,
  colors: expressions`
    (make-color 10 20 30)  (make-color 255 0 0 128)  (make-pen "red" 3 "dot" "round" "bevel")`,
  others: expressions`
    eof  '#:key  #"bytes"  #rx"l+"  #px"(\\w)(\\d)?"  (open-input-string "a 1\nb")
    (open-output-string)  (delay 1)  (make-parameter 1)`,
};
