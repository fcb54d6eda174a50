import { expect, test } from "vitest";
import { folderOf, posn, rowsOf } from "./posn.ts";

const FILES = {
  "tests.txt":
    "\ufeffTest 1: None.\r\n> (score)\r\nundefined\r\n***\r\nTest 2: Zero.\r\n> (score)\r\n0",
  "threads.txt": "> (thread void)\n#<thread>",
  "empty.txt": "Welcome to DrRacket, version 5.1.3 [3m].\n",
  "broken.rkt": "#lang racket\n(car 1)",
};
const check = (file, module, ...more) =>
  posn(["transcript", file, "--against", module, ...more], { cwd: folderOf(FILES) });

test("a wrong line is named, with both values", async () => {
  expect(await check("tests.txt", "posn/simon")).toMatchObject({
    status: 1,
    stdout: `tests.txt:7: test 2 failed: Zero.
  > (score)
  the transcript says: 0
  the module gives:    undefined

tests.txt: 1 of 2 tests failed
`,
  });
});

test("what posn lacks is not called a failure of the test", async () => {
  expect(await check("threads.txt", "posn/simon")).toMatchObject({
    status: 1,
    stdout: `threads.txt:2: the test could not be checked
  > (thread void)
  thread: posn does not support this yet

threads.txt: 0 of 1 test failed, and 1 could not be checked
`,
  });
});

test("--json writes a line for each test", async () => {
  expect(rowsOf(await check("tests.txt", "posn/simon", "--json"))).toMatchObject([
    { number: 1, description: "None.", status: "passed", mistake: null },
    { number: 2, status: "failed", mistake: { line: 7, expected: "0", actual: "undefined" } },
  ]);
});

test.each([
  ["empty.txt", "posn/simon", 1, "empty.txt has no interaction in it"],
  ["tests.txt", "broken.rkt", 1, "broken.rkt:2:0: car: contract violation"],
  ["missing.txt", "posn/simon", 2, "cannot read missing.txt"],
  ["tests.txt", "missing.rkt", 2, "cannot read missing.rkt"],
])("%s against %s exits with %i", async (file, module, status, message) => {
  const stderr = expect.stringContaining(message);
  expect(await check(file, module)).toMatchObject({ status, stdout: "", stderr });
});
