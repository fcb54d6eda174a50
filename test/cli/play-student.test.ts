import { expect, test } from "vitest";
import { folderOf, posn } from "./posn.ts";

const simon = (body) => `#lang racket\n(provide simple-simon)\n(define (simple-simon n) ${body})`;
const pressing = (press) => simon(`(list (make-list n 'red) ${press})`);
const play = (program) =>
  posn(["play", "simon", "--text", "simon.rkt", "--timeout", "0.5"], {
    cwd: folderOf({ "simon.rkt": program }),
    input: "2\nred blue\n",
  });

test("the colors, the outcome and the score are the student's", async () => {
  const { status, stdout } = await play(
    pressing("(λ (c) (λ (d) (list (if (eq? d 'blue) 'win 'lose) 42)))"),
  );
  expect(status).toBe(0);
  expect(stdout).toContain("Simon says: red red\nColor 1 of 2:\nYou win!\nScore: 42.");
});

test.each([
  ["simon.rkt provides no function simple-simon", "#lang racket"],
  ["Add (provide simple-simon).", "#lang racket\n(define (simple-simon n) n)"],
  ["This looks like the Simon that uses mutation", simon("(make-list n 'red)")],
  ["(simple-simon 2) produced '((red) #<procedure:car>)", simon("(list '(red) car)")],
  ["pressing 'red produced 'ok", pressing("(λ (c) 'ok)")],
  ["A press function consumes one color.", pressing("(λ () 'ok)")],
  ["simon.rkt:3:25: car: contract violation", simon("(car n)")],
  ["did not finish within 0.5 seconds", simon("(simple-simon n)")],
])("a file that breaks the interface is told: %s", async (message, program) => {
  expect(await play(program)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
});
