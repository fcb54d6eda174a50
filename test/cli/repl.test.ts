import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { onOneLine } from "../../src/cli/run/prompt-history.ts";
import { indentationAfter } from "../../src/racket/syntax/reader/indentation.ts";
import { folderOf, launch, POSN, posn } from "./posn.ts";

describe("through a pipe", () => {
  test("it prints results and nothing else, and a program can read the lines that follow", async () => {
    const input = "(define (f x)\r\n  (* 2 x))\r\n(f 1) (f 2)\n(read-line)\nsome text\n'done";
    expect(await posn(["repl"], { input })).toMatchObject({
      status: 0,
      stdout: '2\n4\n"some text"\n\'done\n',
      stderr: "",
    });
  });

  test("an error has its hint, and sets the status, but the session goes on", async () => {
    const { status, stdout, stderr } = await posn(["repl"], { input: "(lenght '())\n1\n(+ 1" });
    expect([status, stdout]).toEqual([1, "1\n"]);
    expect(stderr).toMatch(/lenght: undefined;.*Did you mean length\?.*expected a `\)`/s);
  });

  test("a module that is not there is said to be a file or a built-in", async () => {
    expect(await posn(["repl", "simon"], { cwd: folderOf() })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("a built-in one such as posn/simon"),
    });
  });

  test("a form may take any number of lines", async () => {
    const input = `(length (list\n${"1\n".repeat(30_000)}))\n2`;
    expect((await posn(["repl"], { input })).stdout).toBe("30000\n2\n");
  });

  test("a file's definitions are there, in its own language", async () => {
    const cwd = folderOf({ "a.rkt": "#lang htdp/bsl\n(define (half x) (cons (/ x 2) empty))" });
    const { stdout } = await posn(["repl", "a.rkt"], { cwd, input: "(half 1)" });
    expect(stdout).toBe("(cons 0.5 '())\n");
  });

  test("all six of the handouts' modules can be required", async () => {
    const input = `(require posn/llos posn/ibst posn/bullets
        (prefix-in full: posn/full-simon) (prefix-in pure: posn/immutable-simon))
      (list (length (simple-simon 3)) (length (full:full-simon 3)) (length (pure:simple-simon 3)))
      (list (llos-count '((a b))) (ibst-size empty-ibst) (bullets-move '()))`;
    expect((await posn(["repl", "posn/simon"], { input })).stdout).toBe("'(3 1 2)\n'(2 0 ())\n");
  });
});

// util-linux's `script` gives the command a terminal.
const hasTerminal = spawnSync("script", ["-qec", "true", "/dev/null"]).status === 0;

test.runIf(hasTerminal)(
  "a terminal indents, completes, recalls, takes pastes, and stops on Ctrl-C",
  async () => {
    const command = `exec "${process.execPath}" "${POSN}" repl`;
    const { child, sees, ended } = launch("script", ["-qec", command, "/dev/null"], folderOf());
    const type = async (keys, shown) => {
      child.stdin.write(keys);
      await sees(shown);
    };
    await sees("> ");
    await type("(define total 20)\r(set! total\r", "\x1b[3G      ");
    await type("(* 2 total))\r", "> ");
    await type("\x1b[A", "(set! total (* 2 total))");
    await type("\r(list tota", "(list tota");
    await type("\t", "l");
    await type(")\r", "'(80)");
    await type('(let l () (eprintf "~a" (* 11 11)) (let l () (l)))\r', "121");
    await type("\x03", "the program was stopped");
    await type(
      '(begin (eprintf "~a" (* 12 12)) (regexp-match #px"(a+)+b" (make-string 99 #\\a)))\r',
      "144",
    );
    await type("\x03", "the program was stopped");
    await sees("> ");
    await type("(+ total 1)\r", "81");
    await sees("> ");
    child.stdin.write("\x04");
    expect(await ended).toMatchObject({ status: 0 });
  },
);

test.each([
  ["(define (f x)\n", 2],
  ["(define (f x)\n  (cond\n", 4],
  ["(cond [(zero? x) 1]\n", 6],
  ["(cond [else\n", 7],
  ["(list '(1 2) ; (\n", 6],
  ["'(1 2\n", 4],
  ["(let ([x 1]\n", 6],
  ["(f\n", 1],
  ['(f "a\n', 0],
  ["(f 1)\n", 0],
])("the line after %j is indented by %i", (text, column) => {
  expect(indentationAfter(text)).toBe(column);
});

test("a recalled form means what it did, on one line", () => {
  expect(onOneLine('(f ; why\n   "a\nb ;"\n   \'(1 2))\n')).toBe('(f "a\\nb ;" \'(1 2))');
});
