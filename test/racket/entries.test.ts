import { expect, test } from "vitest";
import { allEntries } from "../../src/racket/library/catalog.ts";
import { homesOf } from "../../src/racket/syntax/entry.ts";
import { isLevel } from "../../src/racket/syntax/level.ts";
import { printed } from "./racket.ts";

const entries = allEntries();

/** HtDP's teachpacks are shown in a teaching language, and other libraries in `#lang racket`. */
function preamble(home) {
  if (isLevel(home)) return `#lang htdp/${home}`;
  if (/^(2?htdp|lang)\//.test(home)) return `#lang htdp/isl+\n(require ${home})`;
  return `#lang racket\n(require ${home})`;
}

test.each(entries.map((entry) => [entry.name, homesOf(entry)[0], entry]))(
  "the example of %s in %s prints what it says",
  async (_name, home, { doc, example: [program, result] }) => {
    expect(doc).toMatch(/\S/);
    expect((await printed(`${preamble(home)}\n${program}`)).replace(/\n$/, "")).toBe(
      result.replace(/\n$/, ""),
    );
  },
);

test("no library declares a name twice", () => {
  const declared = entries.flatMap((entry) =>
    homesOf(entry).map((home) => `${entry.name} in ${home}`),
  );
  expect(declared.filter((each, index) => declared.indexOf(each) !== index)).toEqual([]);
});

test("a primitive whose example gives multiple values says so, for the compiler to check", async () => {
  const undeclared = [];
  for (const entry of entries) {
    const { name, kind, givesMultipleValues, example } = entry;
    const isSuspect =
      kind === "primitive" && !givesMultipleValues && example[1].trim().includes("\n");
    if (!isSuspect || !example[0].startsWith(`(${name} `)) continue;
    const program = `#lang racket\n(require ${homesOf(entry)[0]})\n(define-values (one) (apply (λ () ${example[0]}) null))`;
    if (/result arity mismatch/.test(await printed(program))) undeclared.push(name);
  }
  expect(undeclared).toEqual([]);
});
