/** Space Invaders in many styles, all right, and copies that break one rule each. */
import { readFileSync } from "node:fs";
import { edited, FIXTURES } from "./marking.ts";

const fixture = (name) => readFileSync(`${FIXTURES}/invaders/${name}`, "utf8");
export const PLAIN = fixture("plain.rkt");
export const BASIC = fixture("grid.rkt");

const ALIEN = '(rectangle 26 20 "solid" "lime")';
const SHIP = '(rectangle 36 16 "solid" "white")';
const SHOT = '(circle 3 "solid" "yellow")';
const BOMB = '(circle 3 "solid" "red")';
const SKY = '(empty-scene W H "black")';
const PUT = "(place-image image x y scene)";
const LIVES = '(text (format "Lives ~a" n) 14 "white")';
const VOLLEY = "(if (zero? (random 6)) 1 0)";
const SLIDE = "(max (/ SHIP-W 2) (min (- W (/ SHIP-W 2)) (+ x (* way SHIP-SPEED))))";
const GUNNER = "(list-ref aliens (random (length aliens)))";
const CLAUSES = "[to-draw draw] [on-tick advance] [on-key press] [stop-when over?]";
const HIT = "living flying '() score";
const KEEP = "living flying (filter (λ (p) (not (touches? p x SHIP-Y SHIP-W SHIP-H))) bombs) score";
const stars = (star) =>
  `(foldr (λ (i s) (place-image ${star} (random W) (random H) s)) ${SKY} (range 0 60 1))`;
const pixels = (color) => `(scale 3 (color-list->bitmap (make-list 63 "${color}") 9 7))`;

/** Each is a list of edits to `PLAIN`. */
export const STYLES = {
  "composed sprites that wave their arms, and lives as icons": [
    ALIEN,
    `(above (beside (circle 2 "solid" "pink") (square 10 0 "red") (circle 2 "solid" "pink"))
            (square 2 0 "red")
            (overlay (circle 3 "solid" "black") (ellipse 28 12 "solid" (list-ref '("red" "cyan" "lime" "gold") row)))
            (rectangle (if (even? (quotient ticks 9)) 8 24) 4 "solid" "gray"))`,
    SHIP,
    `(overlay/align (if (= way 1) "left" "right") "top" (square 6 "solid" "red") ${SHIP})`,
    LIVES,
    `(foldr beside empty-image (make-list n (scale 1/2 ${SHIP})))`,
  ],
  "bitmaps, and stars that look like the bullets": [
    ALIEN,
    pixels("lime"),
    SHIP,
    pixels("lime"),
    SHOT,
    '(circle 2 "solid" "white")',
    BOMB,
    '(circle 2 "solid" "white")',
    SKY,
    stars('(circle 2 "solid" "white")'),
  ],
  "text as sprites, on a sky that twinkles": [
    ALIEN,
    '(text "/o\\\\" 20 "lime")',
    SHIP,
    '(text "<^>" 22 "white")',
    SHOT,
    '(text "|" 12 "white")',
    BOMB,
    '(text "!" 12 "red")',
    "(put-aliens w SKY)",
    `(put-aliens w ${stars('(square 2 "solid" "gray")')})`,
  ],
  "polygons placed with overlay/offset, and an end by stop-with": [
    ALIEN,
    '(rotate 180 (triangle 28 "outline" "lime"))',
    SHIP,
    '(regular-polygon 18 6 "solid" "white")',
    PUT,
    '(crop/align "center" "center" W H (overlay/offset image (- (/ W 2) x) (- (/ H 2) y) scene))',
    "(< 0 (posn-y p) H)",
    "(< 4 (posn-y p) (- H 4))",
    CLAUSES,
    "[to-draw draw] [on-tick (λ (w) (if (over? w) (stop-with w) (advance w)))] [on-key press]",
  ],
  "a frozen screen at the end, and volleys on every tick": [
    VOLLEY,
    "(add1 (random 3))",
    CLAUSES,
    `[to-draw (λ (w) (if (over? w) (overlay (text "GAME OVER" 40 "red") (draw w)) (draw w)))]
     [on-tick (λ (w) (if (over? w) w (advance w)))] [on-key (λ (w k) (if (over? w) w (press w k)))]`,
  ],
  "a large, slow scene with a quick clock and rare fire": [
    ...["W 640", "W 1100", "H 480", "H 760", "SHIP-SPEED 6", "SHIP-SPEED 5/2"],
    ...[
      "SHOT-SPEED 12",
      "SHOT-SPEED 5",
      "BOMB-SPEED 7",
      "BOMB-SPEED 2.5",
      "PERIOD 50",
      "PERIOD 240",
    ],
    ...["(random 6)", "(random 50)", "[on-tick advance]", "[on-tick advance 1/90]"],
  ],
  "a small, fast scene with a slow clock": [
    ...["W 640", "W 420", "H 480", "H 400", "SHIP-SPEED 6", "SHIP-SPEED 14", VOLLEY, "(random 2)"],
    ...[
      "SHOT-SPEED 12",
      "SHOT-SPEED 22",
      "BOMB-SPEED 7",
      "BOMB-SPEED 18",
      "PERIOD 50",
      "PERIOD 30",
    ],
    ...["[on-tick advance]", "[on-tick advance 0.15]"],
  ],
  "rows laid out with beside, over bunkers and a ground": [
    SKY,
    `(foldr (λ (x s) (place-image (square 14 "solid" "brown") x 380 s))
            (overlay/align "middle" "bottom" (rectangle W 30 "solid" "darkgreen") ${SKY})
            (range 100 600 80))`,
    "(put-aliens w SKY)",
    "(foldr (λ (r s) (put-row (filter (λ (a) (= (alien-row a) r)) (world-aliens w)) s)) SKY '(0 1 2 3))",
    "(define (draw w)",
    `(define (put-row row scene)
       (local [(define (cell i)
                 (beside (square 9 "solid" "black")
                         (if (ormap (λ (a) (= (alien-x a) (+ 144 (* 44 i)))) row)
                             (alien-image 0 0)
                             (rectangle 26 20 "solid" "black"))
                         (square 9 "solid" "black")))]
         (if (empty? row) scene (put (apply beside (build-list 9 cell)) (/ W 2) (alien-y (first row)) scene))))
     (define (draw w)`,
  ],
  "a score and lives beside labels, a timer, and a wide berth for the ship": [
    '(text (format "Score ~a" n) 18 "white")',
    '(beside (text "SCORE: " 18 "gray") (text (number->string n) 22 "white"))',
    LIVES,
    '(apply beside (text "Lives " 12 "gray") (build-list 3 (λ (i) (circle 6 (if (< i n) "solid" "outline") "red"))))',
    "(put-aliens w SKY)",
    '(put-aliens w (put (text (number->string (quotient (world-ticks w) 28)) 12 "gray") 30 18 SKY))',
    "SHIP-Y SHIP-W SHIP-H",
    "SHIP-Y (+ SHIP-W 14) (+ SHIP-H 14)",
  ],
  "ten bullets in flight at all times": [
    VOLLEY,
    "10",
    HIT,
    KEEP,
    "SHOT-SPEED 12",
    "SHOT-SPEED 10",
    "BOMB-SPEED 7",
    "BOMB-SPEED 10",
    "SHIP-SPEED 6",
    "SHIP-SPEED 10",
    "PERIOD 50",
    "PERIOD 25",
  ],
  "panels above and below the scene": [
    "[to-draw draw]",
    '[to-draw (λ (w) (above (overlay (score-image (world-score w)) (rectangle W 40 "solid" "navy")) (draw w) (overlay/align "right" "middle" (lives-image (world-lives w)) (rectangle W 30 "solid" "navy"))))]',
    "(put (score-image (world-score w)) (/ W 2) 18",
    "(put empty-image 0 0",
    "(put (lives-image (world-lives w)) (- W 60) (- H 14)",
    "(put empty-image 0 0",
  ],
  "a sky of stripes, and underlay": [
    PUT,
    "(crop 0 0 W H (underlay/xy scene (max 0 (- x (/ (image-width image) 2))) (max 0 (- y (/ (image-height image) 2))) image))",
    SKY,
    '(apply above (build-list 24 (λ (i) (rectangle W 20 "solid" (make-color 0 0 (* 5 i))))))',
  ],
  "bullets nearly as large as the invaders": [
    ALIEN,
    '(circle 10 "solid" "lime")',
    SHOT,
    '(circle 8 "solid" "yellow")',
    BOMB,
    '(circle 8 "solid" "red")',
  ],
  "bullets that flicker": [
    "(put-all BOMB (world-bombs w)",
    '(put-all (circle 3 "solid" (make-color 255 (random 200) 0)) (world-bombs w)',
  ],
  "random numbers of its own": [
    VOLLEY,
    "(if (zero? (modulo (noise (world-ticks w)) 4)) 1 0)",
    "(random (length aliens))",
    "(modulo (noise (+ ticks 1000)) (length aliens))",
    "(define (sway",
    "(define (noise n) (quotient (modulo (* (+ n 7) (+ n 311) 1103515245) 2147483647) 64)) (define (sway",
  ],
  "sprites that are placed a part at a time": [
    "(put (ship-image (world-way w)) (world-x w) SHIP-Y",
    '((λ (image x y scene) (put (rectangle 6 10 "solid" "white") x (- y 13) (put image x y scene))) (ship-image (world-way w)) (world-x w) SHIP-Y',
    "(put (alien-image (alien-row a) (world-ticks w)) (alien-x a) (alien-y a) s)",
    '(put (circle 3 "solid" "black") (- (alien-x a) 6) (alien-y a) (put (circle 3 "solid" "black") (+ (alien-x a) 6) (alien-y a) (put (alien-image 0 0) (alien-x a) (alien-y a) s)))',
  ],
  "outlines on white, and lines for bullets": [
    ALIEN,
    '(circle 12 "outline" "black")',
    SHIP,
    '(triangle 30 "outline" "black")',
    SKY,
    "(empty-scene W H)",
    SHOT,
    '(line 0 10 "black")',
    BOMB,
    '(line 0 10 "black")',
    '18 "white"',
    '18 "black"',
    '14 "white"',
    '14 "black"',
  ],
};

export const MARCHING = [
  "(sway ticks) 0",
  "(sway ticks) (if (even? (quotient (+ ticks 40) 80)) 1 -1)",
];

export const RIGHT_GAMES = {
  plain: PLAIN,
  "pixel art, explosions and a shield": fixture("arcade.rkt"),
  "mutation, y upward, a title screen and pauses": fixture("mutating.rkt"),
  ...Object.fromEntries(
    Object.entries(STYLES).map(([style, edits]) => [style, edited(PLAIN, ...edits)]),
  ),
};

/** The problem that each should cost, what the student is told, and the edits to `PLAIN`. */
export const FAULTS = [
  ["scene", /rows of invaders is 3/, "build-list 36", "build-list 27"],
  ["scene", /only 8 invaders/, "build-list 36", "build-list 35"],
  ["scene", /touch/, "(+ ALIEN-W 18)", "ALIEN-W"],
  ["ship", /does not stop/, SLIDE, "(modulo (floor (+ x (* way SHIP-SPEED))) W)"],
  ["ship", /over the left edge/, "(max (/ SHIP-W 2) (min", "(max 0 (min"],
  ["ship", /short of the right edge/, "(min (- W (/ SHIP-W 2))", "(min (- W 100)"],
  [
    "ship",
    /not come away/,
    SLIDE,
    "(if (< (/ SHIP-W 2) x (- W (/ SHIP-W 2))) (+ x (* way SHIP-SPEED)) x)",
  ],
  [
    "ship",
    /the other way/,
    '"left") -1] [(key=? key "right") 1]',
    '"left") 1] [(key=? key "right") -1]',
  ],
  ["ship", /turns or stops/, "[else way]", "[else 0]"],
  ["ship", /stands still/, "(make-world (/ W 2) 1 FLEET", "(make-world (/ W 2) 0 FLEET"],
  ["shots", /four shots in flight/, "(world-shots w)) 3)", "(world-shots w)) 4)"],
  ["shots", /the key "j" fired/, '(key=? key " ")', "(= (string-length key) 1)"],
  ["shots", /only 2 in flight/, "(world-shots w)) 3)", "(world-shots w)) 2)"],
  [
    "shots",
    /fires nothing/,
    "(fly (- SHOT-SPEED) (world-shots w))",
    "(map (λ (p) (make-posn (posn-x p) (- (posn-y p) SHOT-SPEED))) (world-shots w))",
  ],
  [
    "shots",
    /not start at the ship/,
    "(make-posn (world-x w) SHIP-Y)",
    "(make-posn (/ W 2) SHIP-Y)",
  ],
  [
    "shots",
    /an invader's bullet/,
    "(define BOMB ",
    '(define BOMB (circle 7 "solid" "red")) (define UNUSED ',
  ],
  ["fire", /11 of the invaders' bullets/, "(length bombs) 10)", "(length bombs) 11)"],
  ["fire", /same one or two columns/, GUNNER, "(first aliens)"],
  [
    "fire",
    /fixed order/,
    GUNNER,
    "(list-ref aliens (modulo ticks (length aliens)))",
    "(fire (volley-size w)",
    "(fire 1",
  ],
  ["fire", /where there is no invader/, "(gunner (world-aliens w)", "(gunner FLEET"],
  [
    "fire",
    /then no more/,
    "(fly BOMB-SPEED (fire",
    "(map (λ (p) (make-posn (posn-x p) (+ (posn-y p) BOMB-SPEED))) (fire",
  ],
  ["fire", /no invader has fired/, "(fire (volley-size w)", "(fire 0"],
  [
    "hits",
    /flies on/,
    "[flying (filter (λ (p) (not (ormap (λ (a) (hits? p a)) aliens))) shots)]",
    "[flying shots]",
  ],
  [
    "hits",
    /destroy none/,
    "(filter (λ (a) (not (ormap (λ (p) (hits? p a)) shots))) aliens)",
    "aliens",
  ],
  ["hits", /one shot destroyed \d/, "ALIEN-W ALIEN-H))", "(* 5 ALIEN-W) ALIEN-H))"],
  [
    "hits",
    /vanished with the one/,
    "(filter (λ (p) (not (ormap (λ (a) (hits? p a)) aliens))) shots)",
    "(if (equal? living aliens) shots '())",
  ],
  ["ending", /far from it/, "SHIP-Y SHIP-W SHIP-H)) bombs", "SHIP-Y 4000 SHIP-H)) bombs"],
  ["ending", /far from it/, "SHIP-Y SHIP-W SHIP-H)) bombs", "SHIP-Y 300 SHIP-H)) bombs"],
  ["ending", /every invader is gone/, "      (empty? (world-aliens w))\n", ""],
  [
    "ending",
    /ended with \d+ invaders/,
    "      (empty? (world-aliens w))\n",
    "(>= (world-score w) 60)",
  ],
  ["score", /should make \d+, but/, "(* 3 (- (length", "(* 5 (- (length"],
  ["score", /shows .*Score -\d/, "(+ (world-score w) (* 3", "(- (world-score w) (* 3"],
  ["score", /not at the top/, "(world-score w)) (/ W 2) 18", "(world-score w)) 60 18"],
  ["score", /no score of 0/, "'() '() 0 3 0)", "'() '() 3 3 0)"],
  ["lives", /hit three times/, "'() '() 0 3 0)", "'() '() 0 4 0)"],
  ["lives", /only one hit/, "'() '() 0 3 0)", "'() '() 0 2 0)"],
  ["lives", /not at the bottom right/, "(- W 60) (- H 14)", "60 (- H 14)"],
  ["lives", /nothing in the scene/, "(lives-image (world-lives w))", "(lives-image 3)"],
  [
    "lives",
    /not in the center/,
    "(make-world (/ W 2) (world-way w)",
    "(make-world x (world-way w)",
  ],
  ["descent", /come down by/, "(/ ALIEN-H 2) 0)", "(/ ALIEN-H 4) 0)"],
  ["descent", /have not come down/, "(zero? (modulo ticks PERIOD))", "(= ticks PERIOD)"],
  ["descent", /uneven times/, "(zero? (modulo ticks PERIOD))", "(integer? (sqrt (/ ticks 20)))"],
  ["descent", /passed the ship/, "(>= (alien-y a) SHIP-Y)", "#false"],
  ["descent", /far above the ship/, "(>= (alien-y a) SHIP-Y)", "(>= (alien-y a) (* 2/3 SHIP-Y))"],
  ["play", /all question results were false/, "[else way]", '[(key=? key " ") way]'],
];
