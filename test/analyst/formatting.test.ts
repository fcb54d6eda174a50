import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatted } from "../../src/analyst/formatting.ts";
import { openProgram } from "../../src/racket/engine/saved.ts";
import { tokensOf } from "../../src/racket/engine/text.ts";
import { voiceOf } from "../../src/racket/engine/values.ts";
import { datumToValue } from "../../src/racket/syntax/reader/index.ts";

const format = (text, encoding = "utf8") =>
  Buffer.from(formatted("a.rkt", Buffer.from(text, encoding))).toString(encoding);

test("odd corners are indented as DrRacket 8.7 was seen to indent them", () => {
  const wanted = readFileSync("test/analyst/fixtures/indented.rkt", "utf8");
  const flat = wanted.replace(/^ +(?=\S)(?!b \|#|a\nE)/gm, "");
  expect(flat).not.toBe(wanted);
  expect(format(flat)).toBe(wanted);
});

const ATOMS = [
  ..."f define cond let 1.5 #t #:key λ 😀 ... #\\( #\\; #\\a".split(" "),
  '"two\n   lines"',
  '"escaped\\\n  end"',
  '#rx"a\n b"',
  "|barred\n   name|",
  "escaped\\\nname",
  "ends-in-a-line\\\n",
  "space\\ ",
  "#\\ ",
  "#\\\n",
  "#\\\t",
  "#<<END\n  here (\n END\nEND\n",
];
const GAPS = [
  " ",
  "\n",
  "\n    ",
  "\n\t",
  "\n \n",
  ' ; ( "\n  ',
  " #| (\n   #| |# |# ",
  " #;\n x ",
];

const gap = fc.constantFrom(...GAPS);
const { sequence } = fc.letrec((tie) => ({
  sequence: fc
    .array(fc.tuple(tie("datum"), gap), { maxLength: 5 })
    .map((parts) => parts.flat().join("")),
  datum: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(...ATOMS),
    fc
      .tuple(fc.constantFrom("(", "'(", "#(", "`\n("), tie("sequence"))
      .map(([open, inner]) => `${open}${inner})`),
  ),
}));

function meaningOf(text) {
  const { forms, style, source } = openProgram("a.rkt", text);
  const data = forms.map((form) => voiceOf(style).write(datumToValue(form)));
  return {
    data,
    tokens: tokensOf(source.text).map(({ start, end }) => source.text.slice(start, end)),
  };
}

test("the reader gives the same data and comments afterwards, and nothing is left to do", () => {
  const saving = fc.tuple(fc.constantFrom("", "\ufeff"), fc.constantFrom("\n", "\r\n", "\r"));
  fc.assert(
    fc.property(sequence, saving, (body, [mark, lineEnd]) => {
      const plain = `#lang racket\n${body}`;
      const saved = (text) => mark + text.replaceAll("\n", lineEnd);
      const after = format(saved(plain));
      expect(meaningOf(after)).toEqual(meaningOf(plain));
      expect(after).toBe(saved(format(plain)));
      expect(format(after)).toBe(after);
    }),
    { numRuns: 400, seed: 1 },
  );
});

test("the header is left alone, and so are bytes that are not UTF-8", () => {
  const header = ` ;; mine\n#reader(lib "htdp-beginner-reader.ss" "lang")((modname a)\n(teachpacks ()))\n`;
  expect(format(`${header}  (f "é\xff"\n1)`, "latin1")).toBe(`${header}(f "é\xff"\n   1)`);
  expect(format("\ufeff  (f 1\n2)")).toBe("\ufeff(f 1\n   2)");
  expect(format("\n  (f)\n  (g)")).toBe("\n(f)\n(g)");
});

test.each([
  ["#lang racket\n(f\n(g)", /expected a `\)`/],
  ['#lang racket\n(f "\n1)', /closing `"`/],
  ["#lang scribble/manual\n  text", /does not support/],
  ["#lang dssl2\ndef f():\n    pass", /what spaces mean in #lang dssl2/],
])("%j is refused", (text, cause) => {
  expect(() => format(text)).toThrow(
    expect.objectContaining({ message: expect.stringMatching(cause) }),
  );
});
