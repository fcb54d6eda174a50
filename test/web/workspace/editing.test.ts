import fc from "fast-check";
import { expect, test } from "vitest";
import { reindent } from "../../../src/racket/syntax/reader/indentation.ts";
import { tokensOf } from "../../../src/racket/syntax/reader/lexer.ts";
import { Tokens } from "../../../src/racket/syntax/reader/tokens.ts";
import { PictureMarks } from "../../../src/web/workspace/editor/pictures.ts";
import { headerOf, inLanguage, languageLineOf } from "../../../src/web/workspace/files/language.ts";
import { spellPicture } from "../../../src/web/workspace/files/pictures.ts";
import { extended, NO_TRANSCRIPT } from "../../../src/web/workspace/transcript.ts";
import { runRacket } from "../../racket/racket.ts";
// As DrRacket 8.7 indented them.
import indented from "./indented.json" with { type: "json" };

const changed = (text, ...changes) =>
  changes.reduceRight(
    (all, { from, to, insert }) => all.slice(0, from) + insert + all.slice(to),
    text,
  );

test.each(indented)("indents as DrRacket does: %j", (wanted) => {
  // Spaces within a string or a comment are not indentation.
  const flat = wanted.replace(/"[^"]*"|#\|.*?\|#|^ +/gms, (found) => (found.trim() ? found : ""));
  expect(changed(flat, ...reindent(new Tokens(flat), 0, flat.length))).toBe(wanted);
});

test("tokens that are kept across an edit are those of the new text", () => {
  const piece = fc.constantFrom(
    ..."()#|;\"\\ \nab1'<,@",
    "#hash",
    "#lang",
    "#rx",
    "#<<a\n",
    "#|",
    "|#",
  );
  const text = fc.string({ unit: piece, maxLength: 20 });
  fc.assert(
    fc.property(text, text, text, (start, oldEnd, newEnd) => {
      const before = new Tokens(start + oldEnd);
      before.indexAt(Infinity);
      const after = before.edited(start + newEnd, start.length);
      const all = Array.from({ length: after.indexAt(Infinity) }, (_, index) => after.at(index));
      expect(all).toEqual(tokensOf(start + newEnd));
    }),
    { seed: 1, numRuns: 5000 },
  );
});

test("a picture is one character in the editor, and never mistaken for a character of the file", () => {
  const marks = new PictureMarks(() => Promise.reject());
  const picture = spellPicture({ kind: "bitmap", bytes: Uint8Array.of(1, 2, 3), density: 1 });
  const text = `(f ${picture} "\ue000\ue001" ${picture})`;
  expect(marks.fold(text)).toHaveLength('(f X "XX" X)'.length);
  expect(marks.unfold(marks.fold(text))).toBe(text);
});

const HEADER = `;; The first three lines of this file
;; about the language level
#reader(lib "htdp-beginner-reader.ss" "lang")((modname a) (read-case-sensitive #t) (teachpacks ((lib "image.rkt" "teachpack" "2htdp"))) (htdp-settings #(#t constructor repeating-decimal #f #t none #f () #f)))`;

test.each([
  ["DrRacket's header", `${HEADER}\n`],
  ["a #lang line", "; mine\n#lang htdp/bsl\n(require 2htdp/image)\n"],
  ["no language", "(require 2htdp/image)\n"],
])("the language menu changes a program with %s, and keeps its libraries", async (_, start) => {
  const program = `${start}((lambda (x) x) (image-width (square 3 "solid" "red")))`;
  for (const language of ["isl+", "racket"]) {
    const text = inLanguage(program, language);
    expect(languageLineOf(text).language).toBe(language);
    expect((await runRacket(text)).output).toBe("3\n");
  }
});

test("a header that is mixed up with other text is left in sight", () => {
  expect(headerOf(`${HEADER}\n1`)).toBe(`${HEADER}\n`);
  const mixed = [`; mine ${HEADER}\n`, `${HEADER}(f (g (h #f)))\n`, `${HEADER}\n#lang racket`];
  expect(mixed.map(headerOf)).toEqual(["", "", ""]);
});

test("of a flood of output, only the end is kept", () => {
  const flood = { kind: "printed", parts: ["line\n".repeat(100_000)] };
  const { entries, isCut } = extended(NO_TRANSCRIPT, [flood, { kind: "printed", parts: ["last"] }]);
  expect(isCut).toBe(true);
  expect(entries[0].parts[0].split("\n").length).toBeLessThan(3000);
  expect(entries[0].parts[0].endsWith("line\nlast")).toBe(true);
});
