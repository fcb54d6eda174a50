import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { SimpleSimon } from "../../src/programs/simon/index.ts";
import { printed, runRacket } from "./racket.ts";

const using = (module, program, options) =>
  printed(`#lang racket\n(require posn/${module})\n${program}`, options);

/** The lines that `posn repl` prints for `interactions`, under the seed that deals `colors`. */
function repl(module, colors, interactions) {
  let seed = 0;
  while (String(new SimpleSimon(seed).start(colors.length)) !== String(colors)) seed++;
  const command = ["dist/cli/posn.cjs", "repl", module, "--seed", seed];
  const { stdout } = spawnSync(process.execPath, command, {
    input: interactions,
    encoding: "utf8",
  });
  return stdout.trimEnd().split("\n");
}

describe("Simon", () => {
  test("posn repl posn/simon gives the handout's interactions", () => {
    const interactions = `
      (score) (simple-simon 3) (press 'green) (press 'yellow) (press 'blue) (score) (best-score)
      (simple-simon 2) (press 'red) (press 'blue) (score) (best-score)`;
    expect(
      repl("posn/simon", ["green", "yellow", "red", "red", "blue"], interactions).join(" "),
    ).toBe("'undefined '(green yellow red) 'ok 'ok 'lose 1 1 '(red blue) 'ok 'win 2 2");
  });

  test("posn repl posn/full-simon gives the handout's interactions", () => {
    const interactions = `(full-simon 3) ${"(press 'red) ".repeat(5)} (press 'green) (score) (best-score)`;
    expect(repl("posn/full-simon", ["red", "red", "green"], interactions).join(" ")).toBe(
      "'(red) '(red red) 'ok '(red red green) 'ok 'ok 'win 6 6",
    );
  });

  test("each run, and each module within a run, has its own scores", async () => {
    const program =
      "(require (prefix-in f: posn/full-simon)) (score) (press (car (simple-simon 1))) (f:score)";
    expect(await using("simon", program)).toBe("'undefined\n'win\n'undefined\n");
    expect(await using("simon", "(score)")).toBe("'undefined\n");
  });

  test("colors follow the run's generator", async () => {
    const program =
      "(random-seed 7) (define one (simple-simon 20)) (random-seed 7) (equal? one (simple-simon 20))";
    expect(await using("simon", program)).toBe("#t\n");
  });

  test("a bad size or color is an error that can be caught, and the game goes on", async () => {
    const program = `
      (define colors (simple-simon 1))
      (with-handlers ([exn:fail? exn-message]) (simple-simon 0))
      (with-handlers ([exn:fail? exn-message]) (press 'pink))
      (press (car colors))
      (press 'red)`;
    expect((await using("simon", program)).split("\n")).toEqual([
      expect.stringContaining("expected: (integer-in 1 1000000)"),
      expect.stringContaining("expected: (or/c 'red 'blue 'green 'yellow)"),
      "'win",
      "press: no game is on; start one with (simple-simon n)",
    ]);
  });

  test("an immutable press function can be called again", async () => {
    const program =
      "(define press (cadr (simple-simon 2))) ((press 'green) 'yellow) (press 'red) ((press 'green) 'red) (press 5)";
    expect(await using("immutable-simon", program)).toBe(
      "'(win 2)\n'(lose -2)\n'(lose 0)\npress: contract violation",
    );
  });
});

test("a Beginning Student file tests lists, trees and bullets with check-expect", async () => {
  const report = await runRacket(`#lang htdp/bsl
    (require 2htdp/image) (require posn/llos) (require posn/ibst) (require posn/bullets)
    (define TREE (ibst-add (ibst-add empty-ibst 2) 1))
    (define UP (make-bullet (make-posn 1/3 20) 5 'up 3))
    (check-expect (llos-swap (list (list 'a 'b) '()) 'a 'b) (list (list 'b 'a) '()))
    (check-expect (ibst-remove (ibst-add TREE 3) 3) TREE)
    (check-expect (equal? TREE (ibst-add (ibst-add empty-ibst 1) 2)) #false)
    (check-expect (ibst-contains? TREE 1/2) #false)
    (check-expect (ibst-contains? TREE #i2.0) #true)
    (check-expect (eq? (ibst-remove TREE (expt 10 30)) TREE) #true)
    (check-error (ibst-add TREE 1/2))
    (check-expect (bullets-move (list UP)) (list (make-bullet (make-posn 1/3 17) 5 'up 3)))
    (check-expect (image-width (bullets-draw (list UP))) 800)
    (check-error (make-bullet (make-posn 1 2) 5 'north 3))
    (check-error (llos-count (list 'a)))`);
  expect(report).toMatchObject({ message: undefined, failures: [], tests: 11 });
});

test("a tree prints its shape", async () => {
  expect(await using("ibst", "(ibst-add empty-ibst 1)")).toBe(
    "(ibst (empty-ibst) 1 (empty-ibst))\n",
  );
});

test("bullets can be made in #lang racket, which has no posn of its own", async () => {
  expect(
    await using("bullets", "(bullets-move (list (make-bullet (make-posn 1 2) 5 'left 3)))"),
  ).toBe("(list (bullet (posn -2 2) 5 'left 3))\n");
});
