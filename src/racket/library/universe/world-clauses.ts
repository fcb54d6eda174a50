/** The clauses of `big-bang`, in the order in which Racket evaluates them. */
import { anything } from "../../values/contract.ts";
import { isInteger } from "../../values/numbers/index.ts";
import { Str, symbolNamed } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import type { ClauseRule } from "./clauses.ts";
import { handler, isNatural, isPositive, setting } from "./contracts.ts";

/** A program with `clauses` whose first world, 0, is also its last. */
export function worldExample(clauses: string, definitions = ""): ClauseRule["example"] {
  const draw = '(require 2htdp/image) (define (draw n) (circle n "solid" "red"))';
  return [`${draw} ${definitions}(big-bang 0 ${clauses})`, "0"];
}

function exampleOf(clause: string, definitions?: string): ClauseRule["example"] {
  return worldExample(`[to-draw draw] [stop-when zero?] ${clause}`, definitions);
}

const ON_KEY = '(define (grow n key) (if (key=? key "up") (+ n 1) n)) ';

const isDisplayMode = (value: Value): boolean =>
  value === symbolNamed("normal") || value === symbolNamed("fullscreen");

/** The clauses that `universe` has too. */
export const COMMON_CLAUSES: readonly ClauseRule[] = [
  {
    name: "on-tick",
    doc: "Takes a function from a world to the next, and optionally the seconds between ticks and the most ticks.",
    example: exampleOf("[on-tick add1 1/2 10]"),
    params: [
      handler(1),
      setting("positive number", "rate", isPositive),
      setting("positive integer", "limit", (value) => isInteger(value) && isPositive(value)),
    ],
  },
  {
    name: "state",
    doc: "Takes #true to show the world's value from the start.",
    example: exampleOf("[state #false]"),
    params: [anything],
    expected: "expected a boolean or a string",
  },
  {
    name: "check-with",
    doc: "Takes a predicate that every world must satisfy.",
    example: exampleOf("[check-with number?]"),
    params: [handler(1)],
  },
  {
    name: "port",
    doc: "Takes the port of a networked world's server.",
    example: exampleOf("[port 4567]"),
    params: [setting("natural number", "port", isNatural)],
    expected: "expected a port number",
  },
];

export const DRAW_CLAUSE: ClauseRule = {
  name: "on-draw",
  synonym: "to-draw",
  doc: "Takes a function from a world to its picture, and optionally both the window's width and its height.",
  example: worldExample("[to-draw draw 100 100] [stop-when zero?]"),
  params: [
    handler(1),
    setting("natural number", "width", isNatural),
    setting("natural number", "height", isNatural),
  ],
  counts: [1, 3],
};

export const WORLD_CLAUSES: readonly ClauseRule[] = [
  DRAW_CLAUSE,
  {
    name: "on-mouse",
    doc: "Takes a function from a world, x, y and a mouse event to the next world.",
    example: exampleOf("[on-mouse follow]", "(define (follow n x y event) x) "),
    params: [handler(4)],
  },
  {
    name: "on-key",
    doc: "Takes a function from a world and a key that went down to the next world.",
    example: exampleOf("[on-key grow]", ON_KEY),
    params: [handler(2)],
  },
  {
    name: "on-pad",
    doc: "Takes a function from a world and a key of the game pad to the next world, and shows the pad.",
    example: exampleOf("[on-pad grow]", ON_KEY),
    params: [handler(2)],
  },
  {
    name: "on-release",
    doc: "Takes a function from a world and a key that came up to the next world.",
    example: exampleOf("[on-release grow]", ON_KEY),
    params: [handler(2)],
  },
  {
    name: "on-receive",
    doc: "Takes a function from a world and a server's message to the next world.",
    example: exampleOf("[on-receive +]"),
    params: [handler(2)],
  },
  {
    name: "stop-when",
    doc: "Takes a predicate that holds of the last world, and optionally a function that draws that world.",
    example: worldExample("[to-draw draw] [stop-when zero? draw]"),
    params: [handler(1), handler(1)],
  },
  {
    name: "display-mode",
    doc: "Takes 'normal or 'fullscreen, and optionally a function from the first world and the window's size to a world.",
    example: exampleOf("[display-mode 'normal]"),
    params: [setting("display mode ['normal, 'fullscreen]", "first", isDisplayMode), handler(3)],
    expected: "expected a display mode ('normal, 'fullscreen)",
  },
  {
    name: "record?",
    doc: "Takes any value and changes nothing, since every world can be rewound.",
    example: exampleOf("[record? #true]"),
    params: [anything],
  },
  {
    name: "close-on-stop",
    doc: "Takes #true, or a number of seconds, to close the window after the last world.",
    example: exampleOf("[close-on-stop #true]"),
    params: [
      setting("boolean or natural number", "first", (v) => typeof v === "boolean" || isNatural(v)),
    ],
    expected: "expected a boolean or a natural number",
  },
  {
    name: "name",
    doc: "Takes the window's title.",
    example: exampleOf('[name "Balloon"]'),
    params: [
      setting("symbol or string", "first", (v) => typeof v === "symbol" || v instanceof Str),
    ],
    expected: "expected a string",
  },
  {
    name: "register",
    doc: "Takes the address of a server to join, which posn cannot do yet.",
    example: exampleOf("[register LOCALHOST]"),
    params: [setting("string", "first", (value) => value instanceof Str)],
    expected: "expected a host (ip address)",
  },
  ...COMMON_CLAUSES,
];
