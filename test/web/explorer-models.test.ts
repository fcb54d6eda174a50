import { expect, test } from "vitest";
import { ibstFrom, ibstSize } from "../../src/programs/ibst/index.ts";
import { readLlos, writeLlos } from "../../src/web/explorer/lists-text.ts";
import {
  add,
  find,
  firstSession,
  readKey,
  remove,
  replace,
  undo,
} from "../../src/web/explorer/tree-session.ts";

test("a key is read as people type it", () => {
  expect(["7", " +7 ", "007", "７", "−7"].map(readKey)).toEqual([7, 7, 7, 7, -7]);
  expect(readKey("")).toBe("Type a key first.");
  expect(readKey("1e2")).toContain("must be an integer");
  expect(readKey("1000")).toContain("from -999 to 999");
});

test("only a change can be undone, and undoing gives the very same tree", () => {
  const first = firstSession();
  expect(remove(add(find(first, 1), 50), 1).past).toEqual([]);
  expect(undo(find(remove(first, 30), 1)).tree).toBe(first.tree);
});

test("a successor is named only when one moves up", () => {
  const messages = [30, 40, 60, 20].map((key) => remove(firstSession(), key).message);
  expect(messages.map((message) => message.match(/successor, (\d+)/)?.[1])).toEqual([
    "35",
    undefined,
    undefined,
    undefined,
  ]);
});

test("a full tree takes no more keys, and says so", () => {
  const full = replace(firstSession(), ibstFrom(Array(40).keys()), "");
  const { tree, message } = add(full, 99);
  expect([ibstSize(tree), message]).toEqual([40, expect.stringContaining("up to 40 keys")]);
});

test.each([
  "((a b) ())",
  "'((a b) ())",
  "‘((a b) ())",
  " '([a  b] ; two\n ()) ",
  "(list (list 'a 'b) empty)",
  "(list '(a b) null)",
  "(cons (cons 'a (cons 'b '())) (cons '() '()))",
])("%j is read as an LLoS", (text) => expect(readLlos(text)).toEqual([["a", "b"], []]));

test("what is written reads back the same, odd symbols included", () => {
  const llos = [["two words", "5", "list", "<b>"], ["empty"]];
  expect(readLlos(writeLlos(llos))).toEqual(llos);
  expect(readLlos(writeLlos([]))).toEqual([]);
});

test.each([
  ["", "Type one list"],
  ["(a) (b)", "Type one list"],
  ["(a b)", "a is not a list"],
  ["(list (list a b))", "a is not defined"],
  ["(list (a b))", "(a b) needs a quote"],
  ["(cons '(a))", "must have two arguments"],
  ["((a 1))", "1 is not a symbol"],
  ["((a (b)))", "(b) is not a symbol"],
  ["((a . b))", "(a . b) is not a list"],
  [`(${"(a)".repeat(13)})`, "up to 12 lists"],
  [`((${"a".repeat(17)}))`, "16 characters"],
  ["(".repeat(100_000), "too long"],
])("a text that is no LLoS gets its cause (%#)", (text, message) => {
  expect(readLlos(text)).toContain(message);
});
