import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { records } from "../../src/web/arcade/records.ts";
import { oneOf, stored } from "../../src/web/shell/storage.ts";

let items: Map<string, string>;

beforeEach(() => {
  items = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
  });
});
afterEach(() => vi.unstubAllGlobals());

const settings = () => stored("test", { pace: oneOf("slow", "fast"), loud: oneOf(true, false) });

test("a record is saved with its format's version", () => {
  settings().update({ pace: "fast" });
  expect(JSON.parse(items.get("posn.test"))).toEqual({ version: 1, pace: "fast" });
  expect(settings().read()).toEqual({ pace: "fast", loud: true });
});

test.each(["", "{", "null", "7", '"fast"', "[1]"])(
  "the damaged record %j gives defaults",
  (text) => {
    items.set("posn.test", text);
    expect(settings().read()).toEqual({ pace: "slow", loud: true });
    settings().update({ loud: false });
    expect(settings().read().loud).toBe(false);
  },
);

test("a damaged field spares the others", () => {
  items.set("posn.test", '{"version":1,"pace":9,"loud":false}');
  expect(settings().read()).toEqual({ pace: "slow", loud: false });
});

test("a newer release's record is left as it is, and changes last for the visit", () => {
  const newer = '{"version":2,"pace":"warp","extra":1}';
  items.set("posn.test", newer);
  const store = settings();
  store.update({ loud: false });
  expect(store.read()).toEqual({ pace: "slow", loud: false });
  expect(items.get("posn.test")).toBe(newer);
});

test("with storage full, changes last for the visit", () => {
  localStorage.setItem = () => {
    throw new Error("full");
  };
  const scores = records("test", Math.max);
  scores.submit("full", 3);
  expect(scores.best("full")).toBe(3);
});

test("a negative score is a best score, until a higher one comes", () => {
  const scores = records("test", Math.max);
  expect([-5, -7, -5, 0].map((score) => scores.submit("full", score))).toEqual([
    true,
    false,
    false,
    true,
  ]);
  expect([scores.best("full"), scores.best("simple")]).toEqual([0, undefined]);
});

test("two tabs keep each other's records", () => {
  const [first, second] = [records("test", Math.max), records("test", Math.max)];
  first.submit("full", 9);
  second.submit("full", 4);
  second.submit("simple", 2);
  expect([first.best("full"), first.best("simple")]).toEqual([9, 2]);
});
