/** The command on a machine that is busy, or has a full disk. */
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { folderOf, launch, POSN, rowsOf, start } from "./posn.ts";

const isLinux = process.platform === "linux";

const FIB = `#lang htdp/bsl
(define (fib n) (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2)))))
(check-expect (fib 36) 14930352)`;

test.skipIf(!isLinux)("time spent waiting for the processor is not the program's", async () => {
  const cwd = folderOf({ "a.rkt": FIB, "b.rkt": FIB });
  const { child, ended } = start(["test", "--json", "--timeout", "2", "a.rkt", "b.rkt"], cwd);
  // Once one is done, the other has begun.
  await new Promise((resolve) => child.stdout.once("data", resolve));
  await setTimeout(20);
  child.kill("SIGSTOP");
  await setTimeout(3500);
  child.kill("SIGCONT");
  expect(rowsOf(await ended)).toMatchObject([{ status: "passed" }, { status: "passed" }]);
});

test.skipIf(!isLinux).each(["test", "run", "step"])("%s names a full disk", async (command) => {
  const cwd = folderOf({ "a.rkt": "#lang htdp/bsl\n(+ 1 2)" });
  const args = ["-c", '"$@" > /dev/full', "sh", process.execPath, POSN, command, "a.rkt"];
  expect(await launch("sh", args, cwd).ended).toMatchObject({
    status: 2,
    stderr: "posn: no space left on device, write\n",
  });
});
