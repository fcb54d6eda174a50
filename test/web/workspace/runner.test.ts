import { expect, test } from "vitest";
import { square, toPng } from "../../../src/image/index.ts";
import { Outbox } from "../../../src/web/workspace/worker/outbox.ts";
import { Runner } from "../../../src/web/workspace/worker/runner.ts";
import { libraries } from "../../racket/racket.ts";

async function run(program, ...others) {
  const shown = [];
  const outbox = new Outbox(({ items }) => shown.push(...items.flatMap(({ parts }) => parts)));
  const files = [{ path: "a/main.rkt", content: `#lang racket\n${program}` }, ...others];
  const verdict = await new Runner(libraries, outbox).run({ path: "a/main.rkt", files }, 80);
  outbox.finish();
  return { ...verdict, shown };
}

test("a program reads the student's files, but what it writes never changes them", async () => {
  const notes = { path: "a/notes.txt", content: "old" };
  const program = `(file->string "notes.txt")
    (display-to-file "new" "notes.txt" #:exists 'replace)
    (file->string "notes.txt")`;
  expect((await run(program, notes)).shown).toEqual(['"old"', '"new"']);
  expect((await run(program, notes)).shown).toEqual(['"old"', '"new"']);
});

test("a program in a folder finds its pictures, and an error in a file that it requires names that file", async () => {
  const ship = { path: "a/art/ship.png", content: toPng(square(7, "solid", "red")) };
  const lib = { path: "lib.rkt", content: "#lang racket\n(provide f)\n(define (f) (car 0))" };
  const program = `(require 2htdp/image "../lib.rkt")
    (image-width (bitmap "art/ship.png"))
    (map path->string (directory-list "art"))
    (f)`;
  const { shown, error } = await run(program, ship, lib);
  expect(shown).toEqual(["7", `'("ship.png")`]);
  expect(error.place).toMatchObject({ path: "lib.rkt", line: 3 });
});

test("a value too long to show is cut short, and the program goes on", async () => {
  const { shown, status } = await run("(range 1000000) 'after");
  expect([status, shown.at(-1)]).toEqual(["passed", "'after"]);
  expect(shown.join("").length).toBeLessThan(25_000);
});
