import { expect, test } from "vitest";
import { folderOf, posn, rowsOf } from "./posn.ts";

const FILES = {
  "pasted.rkt": "\ufeff;; A Bit is one of 0, 1\r\n;; A Cat is (make-cat Bit)\r\n(define (f",
  "done.rkt":
    "#lang htdp/bsl\n;; Bit -> Bit\n;; the other bit\n(check-expect (flip 0) 1)\n(define (flip b) (- 1 b))",
  "rough.rkt": "#lang htdp/bsl\n;; Bit Bit -> Bit\n;; the other bit\n(define (flip b) (- 1 b))",
};
const run = (...args) => posn(args, { cwd: folderOf(FILES) });

test("templates go to standard output, and what could not be read to standard error", async () => {
  const { status, stdout, stderr } = await run("template", "pasted.rkt");
  expect(stdout).toBe(`\
;; bit-template : Bit -> ???
(define (bit-template a-bit)
  (cond
    [(zero? a-bit) ...]
    [(= a-bit 1) ...]))
`);
  expect(stderr).toContain("pasted.rkt:2:0: cannot write a template for Cat");
  expect(stderr).toContain("hint: Add (define-struct cat [FIELD ...])");
  expect(status).toBe(1);
});

test("a template for one type is not held up by the others", async () => {
  expect(await run("template", "pasted.rkt", "bit")).toMatchObject({ status: 0, stderr: "" });
});

test("asking for a type that the file lacks lists those that it has", async () => {
  expect(await run("template", "pasted.rkt", "Dog")).toMatchObject({
    status: 2,
    stderr: "posn: pasted.rkt has no data definition of Dog. It defines Bit, Cat.\n",
  });
});

test("a review with no remarks succeeds", async () => {
  expect(await run("review", "done.rkt")).toMatchObject({
    status: 0,
    stdout: "done.rkt: no remarks\n",
  });
});

test("a review gives each remark with its kind and place", async () => {
  const result = await run("review", "rough.rkt", "--json");
  expect(result.status).toBe(1);
  expect(rowsOf(result)).toMatchObject([
    {
      file: "rough.rkt",
      error: null,
      remarks: [
        { kind: "argument-count", subject: "flip", line: 2, column: 0 },
        { kind: "test", subject: "flip", line: 4, column: 9 },
      ],
    },
  ]);
});

test("a file that is not there does not keep the others from being reviewed", async () => {
  expect(await run("review", "absent.rkt", "done.rkt")).toMatchObject({
    status: 2,
    stdout: "done.rkt: no remarks\n",
    stderr: expect.stringContaining("cannot read absent.rkt"),
  });
});

test("a file in an editor format that posn lacks gets a message from posn template", async () => {
  const cwd = folderOf({ "old.scm": '#reader(lib"read.ss""wxme")WXME0105 ## ' });
  expect(await posn(["template", "old.scm"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^posn: cannot read old.scm: .*editor format 0105.*\n$/),
  });
});
