import fc from "fast-check";
import { expect, test } from "vitest";
import { Regexp } from "../../../src/racket/values/regexp.ts";
import { compareText, Str } from "../../../src/racket/values/text.ts";
import { printed, runRacket } from "../racket.ts";

const SEEDED = { seed: 1 };
const character = fc.constantFrom("a", "b", "é", "\ufffd", "😀", "😁", "\n");
const characters = fc.array(character);

test("a string is indexed by character, before and after one is replaced", () => {
  fc.assert(
    fc.property(characters, fc.nat(), character, (model, place, replacement) => {
      fc.pre(model.length > 0);
      const at = place % model.length;
      const str = new Str(model.join(""));
      expect([str.length, str.characters[at]]).toEqual([model.length, model[at]]);
      str.set(at, replacement);
      const changed = model.with(at, replacement);
      expect([str.text, str.slice(at)]).toEqual([changed.join(""), changed.slice(at).join("")]);
    }),
    SEEDED,
  );
});

test("texts are ordered as their UTF-8 bytes are, which is by code point", () => {
  fc.assert(
    fc.property(characters, characters, (first, second) => {
      const [a, b] = [first.join(""), second.join("")];
      expect(Math.sign(compareText(a, b))).toBe(Buffer.compare(Buffer.from(a), Buffer.from(b)));
    }),
    SEEDED,
  );
});

test("no text translates to a pattern that JavaScript refuses", () => {
  const pieces = fc.constantFrom(..."a-^$.*+?|()[]{}\\,:=!<1pd😀", "(?i:", "[:alpha:]", "\\p{L}");
  fc.assert(
    fc.property(fc.array(pieces), fc.constantFrom("rx", "px"), (parts, syntax) => {
      try {
        new Regexp(parts.join(""), syntax).compile();
      } catch (error) {
        expect(error).not.toBeInstanceOf(Error);
      }
    }),
    { ...SEEDED, numRuns: 5000 },
  );
});

test("an ill-formed regexp literal is refused before the program runs", async () => {
  const { status, message, line, output } = await runRacket('#lang racket\n1\n#rx"(a"');
  expect([status, line, output]).toEqual(["syntax-error", 3, ""]);
  expect(message).toBe("read-syntax: expected a closing `)`");
});

test("a pattern that has no translation is unsupported only when it is used", async () => {
  const { status, output } = await runRacket(
    '#lang racket\n#rx"(?>a)"\n(regexp-match #rx"(?>a)" "a")',
  );
  expect([status, output]).toEqual(["unsupported", '#rx"(?>a)"\n']);
});

test.each([
  "(make-string (expt 10 12) #\\a)",
  "(make-bytes (expt 10 12))",
  '(let grow ([s "ab"]) (grow (string-append s s)))',
  '(let grow ([s "ab"]) (grow (format "~a~a" s s)))',
  '(let grow ([s "ab"]) (grow (string-replace s "a" s)))',
  '(let grow ([s "ab"]) (grow (regexp-replace* "a" s s)))',
  "(let ([s (make-string 10000000 #\\a)]) (let more () (cons (string-upcase s) (more))))",
  '(string-split (make-string 30000000 #\\a) "")',
  "(~a 1 #:min-width (expt 10 12))",
  "(~r 1 #:precision (expt 10 12))",
  "(string->list (make-string 30000000 #\\a))",
  "(with-output-to-string (λ () (let ([s (make-string 100000)]) (let more () (display s) (more)))))",
])("%s runs out of memory", async (expression) => {
  const result = await runRacket(`#lang racket\n${expression}`, { limits: { megabytes: 256 } });
  expect(result.status).toBe("out-of-memory");
});

test("long strings are split, trimmed and searched without trouble", async () => {
  const source = `#lang racket
    (define gap (string-append "😀" (make-string 300000 #\\space) "b"))
    (string-length (string-trim gap))
    (length (string-split gap))
    (length (regexp-match-positions* " " gap))
    (for/sum ([i (string-length gap)]) (if (char=? (string-ref gap i) #\\b) i 0))`;
  expect(await printed(source)).toBe("300002\n2\n300000\n300001\n");
});

test.each([
  ['(string-split "" "")', '\'("" "")'],
  ['(string-split "aaa" "aa")', "'()"],
  ['(string-split ",a,,b," "," #:trim? #f)', '\'("" "a" "" "b" "")'],
  ['(string-trim "a.b." "." #:left? #f)', '"a.b"'],
])("%s treats its separator as fixed text", async (expression, expected) => {
  expect((await runRacket(`#lang racket\n${expression}`)).output).toBe(`${expected}\n`);
});
