/** Files that mark their designs with spd/tags. */
import { expect, test } from "vitest";
import { runRacket } from "../racket/racket.ts";
import { codeOf, remarks } from "./recipe.ts";

const TAGS = "(require spd/tags)\n";
const PAIR = `(check-expect (f 1) (g 1 2))
(@template-origin Number)
(@template
(define (f n) (... n)))
(define (f n) n)
(define (g a b) a)
`;

test.each(["bsl", "asl"])("tags do nothing in %s, whatever they hold", async (level) => {
  const tags = "(@assignment a/b) (@cwl ???) (@Problem 1) (@HtDF f g) (@signature X -> (listof Y))";
  const result = await runRacket(`#lang htdp/${level}\n${TAGS}${tags}\n${PAIR}`);
  expect([result.status, result.tests, result.output]).toEqual(["passed", 1, ""]);
});

test.each([
  "(@htdf f g)\n(@signature Number -> Number)\n(@signature Number ; first\n Number -> Number)\n;; produce the first\n",
  "(@HtDF f g)\n;; Number -> Number\n;; Number Number -> Number\n;; produce the first\n",
])("signatures go to the functions of a design in order: %j", async (heading) => {
  expect(await remarks(TAGS + heading + PAIR)).toEqual([]);
});

test.each([
  [
    "(@htdf f g)\n(@signature Number -> Number)\n;; produce the first\n",
    ["10: g has no signature"],
  ],
  [
    "(@htdf f g)\n(@signature Number -> Number)\n(@signature (listof X) -> X)\n;; produce the first\n",
    ["4: g takes 2 arguments, but its signature lists 1"],
  ],
  [
    ";; Design two functions.\n\n(@htdf f g) ;both of them\n(@signature X -> X)\n(@signature X X -> X)\n",
    ["11: f has no purpose statement", "12: g has no purpose statement"],
  ],
  [
    "(@htdf f g)\n(@signature ???)\n;; produce the first\n",
    ["9: f has no signature", "10: g has no signature"],
  ],
])("what a design lacks is remarked on: %j", async (heading, expected) => {
  expect(await remarks(TAGS + heading + PAIR)).toEqual(expected);
});

test("a data definition among tags gets its template", () => {
  const data =
    "(@htdd Ball)\n(define-struct ball (size))\n;; Ball is (make-ball Natural)\n(@dd-template-rules compound)\n";
  expect(codeOf(TAGS + data)).toContain("(ball-size a-ball)");
});
