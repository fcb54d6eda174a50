import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { folderOf, POSN, posn, rowsOf, start } from "./posn.ts";

const racket = (text) => `#lang racket\n${text}\n`;
const spin = (body, start = "1") => racket(`(define (spin x) ${body})\n(spin ${start})`);
const LIMITS = ["--timeout", "0.3", "--memory", "64"];
const GOOD = "#lang htdp/bsl\n(check-expect (length (range 0 1000 1)) 1000)";
const REGEXP = spin('(regexp-match #px"^(a+)+$" (string-append (make-string 60 #\\a) "b"))');

const ENDLESS = {
  loop: spin("(spin x)"),
  apply: spin("(apply spin (list x))"),
  for: spin("(for ([i (in-naturals)]) i)"),
  "named-let": spin("(let loop () (loop))"),
  regexp: REGEXP,
};

const GROWING = {
  recursion: spin("(+ 1 (spin x))"),
  map: spin("(map spin (list x))"),
  handler: spin("(with-handlers ([(λ (e) #t) spin]) (spin x))"),
  string: spin("(spin (string-append x x))", '"a"'),
  "string-in-pieces": spin('(string-split (make-string x #\\a) "")', "200000000"),
  number: spin("(spin (* x x))", "3"),
  list: spin("(range x)", "1e12"),
  vector: spin("(make-vector x)", "10000000000"),
  hash: spin("(spin (hash-set x (hash-count x) 0))", "(hash)"),
  image: racket(
    "(require 2htdp/image) (define (spin x) (spin (beside x x))) (spin (square 1 'solid 'red))",
  ),
  output: spin("(display x) (spin x)", "(make-string 9999)"),
  errors: spin("(eprintf x) (spin x)", "(make-string 9999)"),
  "string-port": spin('(display "text" x) (spin x)', "(open-output-string)"),
  file: spin('(display "text" x) (spin x)', '(open-output-file "flood")'),
};

const stoppedInSpin = (file, status) => ({
  file,
  status,
  error: { hint: expect.stringMatching(/ spin\.$/) },
});

// Each kind can reach only one limit, so its outcome does not depend on the computer's speed.
test.each([
  ["timeout", ENDLESS, LIMITS],
  ["out-of-memory", GROWING, ["--timeout", "50", "--memory", "64"]],
])(
  "a runaway ends as %s with its function named, and spares the next file",
  async (status, programs, limits) => {
    const files = Object.entries(programs).map(([name, text]) => [`${name}.rkt`, text]);
    const cwd = folderOf({ ...Object.fromEntries(files), "good.rkt": GOOD });
    const names = files.flatMap(([name]) => [name, "good.rkt"]);
    const rows = rowsOf(await posn(["test", "--json", ...limits, ...names], { cwd }));
    expect(rows).toMatchObject(
      files.flatMap(([name]) => [stoppedInSpin(name, status), { status: "passed" }]),
    );
  },
);

test("a single primitive that never returns is stopped without a pool too", async () => {
  const cwd = folderOf({ "a.rkt": REGEXP, "good.rkt": GOOD });
  const [tested, run] = await Promise.all([
    posn(["test", "--json", ...LIMITS, "a.rkt", "good.rkt"], { cwd }),
    posn(["run", ...LIMITS, "a.rkt"], { cwd }),
  ]);
  expect(rowsOf(tested)).toMatchObject([stoppedInSpin("a.rkt", "timeout"), { status: "passed" }]);
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining("within 0.3 seconds") });
});

test.each([1, 9])(
  "memory that one file leaves behind is not charged to the next %i",
  async (count) => {
    const cwd = folderOf({
      "symbols.rkt": spin("(string->symbol (~a x #:min-width 9999)) (spin (add1 x))"),
      "good.rkt": spin("(if (zero? x) 0 (add1 (spin (sub1 x))))", "100000"),
    });
    const others = Array(count).fill("good.rkt");
    const args = [
      "test",
      "--json",
      "--memory",
      "64",
      "symbols.rkt",
      ...others,
      "symbols.rkt",
      "good.rkt",
    ];
    const statuses = rowsOf(await posn(args, { cwd })).map(({ status }) => status);
    expect(statuses).toEqual([
      "out-of-memory",
      ...others.map(() => "passed"),
      "out-of-memory",
      "passed",
    ]);
  },
);

test("deeply nested source runs, and past the limit it is refused in words", async () => {
  const nested = (depth) => racket(`${"(let ([x 1]) ".repeat(depth)}x${")".repeat(depth)}`);
  const cwd = folderOf({ "a.rkt": nested(240), "b.rkt": nested(995), "c.rkt": nested(1e5) });
  expect(rowsOf(await posn(["test", "--json", "."], { cwd }))).toMatchObject([
    { output: "1\n" },
    { output: "1\n" },
    { error: { message: expect.stringContaining("may nest at most 10000 deep") } },
  ]);
});

test("a program waits for a slow reader of its output, and does not fill its memory", async () => {
  const program = "#lang racket (for ([i 100000]) (displayln (make-string 999 #\\a)) (range 300))";
  const cwd = folderOf({ "a.rkt": program });
  const child = spawn(process.execPath, [POSN, "run", "a.rkt", "--memory", "50"], { cwd });
  const closed = once(child, "close");
  await setTimeout(1500);
  let size = 0;
  for await (const bytes of child.stdout) size += bytes.length;
  expect([size, (await closed)[0]]).toEqual([100_000_000, 0]);
});

test("Ctrl-C stops posn run, even inside a primitive", async () => {
  const program = REGEXP.replace("(spin 1)", '(eprintf "go") (spin 1)');
  const { child, printed, ended } = start(["run", "a.rkt"], folderOf({ "a.rkt": program }));
  await expect.poll(() => printed.stderr, { timeout: 30_000 }).toBe("go");
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ signal: "SIGINT" });
});

test("lists a million long or deep are built, compared and printed within the default memory", async () => {
  const program = (step) => `#lang htdp/bsl+
    (define (up n) (if (zero? n) empty ${step}))
    (check-expect (up 1000000) (up 1000000))
    (up 1000000)`;
  const cwd = folderOf({
    "deep.rkt": program("(list (up (- n 1)))"),
    "long.rkt": program("(cons 0 (up (- n 1)))"),
  });
  const rows = rowsOf(await posn(["test", "--json", "--timeout", "50", "."], { cwd }));
  expect(rows.map(({ status, output }) => [status, output.length])).toEqual([
    ["passed", "(list )".length * 1e6 + "'()\n".length],
    ["passed", " 0".length * 1e6 + "(list)\n".length],
  ]);
});
