import { expect, test } from "vitest";
import { printed } from "./racket.ts";

// Enough work between the keys for two runs to take turns.
const PROGRAM = `#lang racket
(define table
  (for/hasheq ([n 20])
    (sleep 0)
    (for ([i 300000]) i)
    (values (box n) n)))
(hash-values table)`;

test("the order of a table by identity does not depend on other runs, before or beside it", async () => {
  const alone = await printed(PROGRAM);
  expect(await Promise.all([printed(PROGRAM), printed(PROGRAM)])).toEqual([alone, alone]);
});
