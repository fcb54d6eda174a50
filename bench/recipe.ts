/**
 * How the processor time of templates and review grows with a file: npm run script -- bench/recipe.ts
 *
 * Racket has no such tools, so the peer is the same work on a tenth of the input.
 */

import { quietHost } from "../src/node/host.ts";
import { Loader } from "../src/racket/engine/index.ts";
import { BuiltInLibraries } from "../src/racket/library/libraries.ts";
import { review, templatesFor } from "../src/recipe/index.ts";

/** Sections in a file of the usual size, which has about 600 lines. */
const USUAL = 40;
const ROUNDS = 7;

const libraries = new BuiltInLibraries();

/** Two data definitions, and a function with one expression that its test does not reach. */
function section(n: number): string {
  return `
(define-struct pet${n} [name age])
;; A Pet${n} is (make-pet${n} String Natural)

;; A Zoo${n} is one of:
;; - '()
;; - (cons Pet${n} Zoo${n})

;; Zoo${n} -> Natural
;; the age of the first pet, or 0 if there is none
(check-expect (first-age${n} '()) 0)
(define (first-age${n} zoo)
  (if (empty? zoo) 0
      (pet${n}-age (first zoo))))
`;
}

/** Each gives the number of sections that it found its work in. */
const TOOLS: Readonly<Record<string, (text: string) => Promise<number>>> = {
  template: async (text) => templatesFor({ name: "zoo.rkt", text }).templates.length / 2,
  async review(content) {
    const host = quietHost();
    const loader = new Loader(host.files, { libraries, coverage: true });
    return (await review({ name: "zoo.rkt", content }, loader, { host })).remarks.length;
  },
};

async function milliseconds(
  tool: (text: string) => Promise<number>,
  size: number,
): Promise<number> {
  const text = `#lang htdp/bsl\n${Array.from({ length: size }, (_, n) => section(n)).join("")}`;
  let best = Number.POSITIVE_INFINITY;
  for (let round = 0; round < ROUNDS; round++) {
    const start = process.cpuUsage();
    if ((await tool(text)) !== size) throw new Error(`wrong answer for ${size} sections`);
    const { user, system } = process.cpuUsage(start);
    best = Math.min(best, (user + system) / 1000);
  }
  return best;
}

for (const [name, tool] of Object.entries(TOOLS)) {
  const large = await milliseconds(tool, 10 * USUAL);
  const usual = await milliseconds(tool, USUAL);
  console.log(
    `${name}: ${usual.toFixed(1)} ms; ten times the input takes ${(large / usual).toFixed(1)} times as long`,
  );
}
