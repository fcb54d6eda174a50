import { expect, test } from "vitest";
import { openProgram } from "../../../../src/racket/syntax/saved/index.ts";
import { positionOf, textOf } from "../../../../src/racket/values/span.ts";
import { complaintOf, written } from "../reader/reading.ts";

const open = (text: string, fallback?: string) =>
  openProgram("a.rkt", new TextEncoder().encode(text), fallback);

const header = ({
  reader = "beginner",
  teachpacks = "",
  caseSensitive = "#t",
  settings = "constructor repeating-decimal #f #t none #f () #f",
} = {}) =>
  `;; one\n;; two\n#reader(lib "htdp-${reader}-reader.ss" "lang")((modname |my file|) ` +
  `(read-case-sensitive ${caseSensitive}) (teachpacks (${teachpacks})) ` +
  `(htdp-settings #(#t ${settings})))\n`;

test.each([
  ["beginner", "bsl"],
  ["beginner-abbr", "bsl+"],
  ["intermediate", "isl"],
  ["intermediate-lambda", "isl+"],
  ["advanced", "asl"],
])("DrRacket's header for %s gives %s, and the code starts on line 4", (reader, level) => {
  const { language, forms } = open(`${header({ reader })}0.5`);
  expect([language, written(forms)]).toEqual([level, "1/2"]);
  expect(forms.map(({ span }) => positionOf(span))).toEqual([{ line: 4, column: 0 }]);
});

test("the header's teachpacks come as they are written", () => {
  const teachpacks = '(lib "image.rkt" "teachpack" "2htdp") (lib "dir.ss" "teachpack" "htdp")';
  expect(written(open(header({ teachpacks })).teachpacks)).toBe(teachpacks);
});

test("the header's printing settings are honored", () => {
  expect(open(header({ settings: "write mixed-fraction #t #t none #f () #t" })).style).toEqual({
    kind: "teaching",
    notation: "write",
    abbreviateLists: false,
    marksFunctions: true,
    decimals: false,
    showSharing: true,
    constantsAsNames: true,
  });
});

test("a header from before #true existed is read as today's DrRacket reads it", () => {
  const settings = "quasiquote repeating-decimal #f #t none #f ()";
  expect(open(header({ settings })).style).toMatchObject({
    notation: "quasiquote",
    constantsAsNames: false,
  });
});

test("a header may turn off case sensitivity", () => {
  expect(written(open(`${header({ caseSensitive: "#f" })}(Abc "D" |E|)`).forms)).toBe(
    '(abc "D" E)',
  );
});

test("each level has its own way of printing under #lang", () => {
  expect(open("#lang htdp/bsl").style).toMatchObject({ abbreviateLists: false, decimals: true });
  expect(open("#lang htdp/isl").style).toMatchObject({ abbreviateLists: true, showSharing: false });
  expect(open("#lang htdp/asl").style).toMatchObject({ showSharing: true });
  expect(open("#lang racket").style).toEqual({ kind: "racket" });
});

test.each([
  ["#lang htdp/isl+\n1", "isl+"],
  ["; about\n\n#| more |# #;(old)\n  #lang racket/base\n1", "racket/base"],
  ["#! /usr/bin/env racket\n#lang racket\n1", "racket"],
  ["#!racket\n1", "racket"],
  ["#lang s-exp racket\n1", "racket"],
  ["#lang no/such-thing\n1", "no/such-thing"],
  ["(module a racket/base 1)", "racket/base"],
  ['(module a (lib "htdp-advanced.ss" "lang") 1)', "asl"],
])("%j is in %s", (text, language) => {
  const program = open(text, "bsl");
  expect([program.language, written(program.forms)]).toEqual([language, "1"]);
  expect(textOf(program.languageSpan)).not.toBe("");
});

test.each(["\r\n", "\r"])("a byte-order mark and %j line ends change nothing", (end) => {
  const clean = `${header()}; note\n"a\nb" 1\n`;
  expect(open(`\ufeff${clean.replaceAll("\n", end)}`)).toEqual(open(clean));
});

test("a file with no language is told which line to add, unless there is a fallback", () => {
  expect(complaintOf(() => open("(+ 1 2)"))?.message).toMatch("#lang htdp/bsl");
  expect(written(open("0.5", "htdp/isl").forms)).toBe("1/2");
  expect(open("", "racket").forms).toEqual([]);
});

test.each(["#lang scribble/manual\n@a{", "#lang at-exp racket", '#reader "mine.rkt" (('])(
  "%j is unsupported",
  (text) => expect(complaintOf(() => open(text))?.isUnsupported).toBe(true),
);

test.each([
  ["#lang  racket", "single space"],
  ["#lang racket\n#lang racket", "`#lang` not enabled"],
  ["(define a 1)\n#lang racket", "`#lang` must come before"],
  [`${header()}#lang htdp/bsl`, "`#lang` not enabled"],
  ['#reader(lib "htdp-beginner-reader.ss" "lang")\n(+ 1 2)', "settings after `#reader`"],
  ["(module a racket) 1", "extra form"],
  ["(module a)", "bad syntax"],
])("%j is refused, with its cause", (text, cause) => {
  expect(complaintOf(() => open(text))?.message).toMatch(cause);
});

test("a file past the size limit is refused", () => {
  const huge = new Uint8Array(33 * 1024 * 1024);
  expect(complaintOf(() => openProgram("a.rkt", huge))?.message).toMatch("limit of 32 MB");
  expect(complaintOf(() => open("()".repeat(5e6)))?.message).toMatch("limit of 8 MB");
});
