import fc from "fast-check";
import { expect, test } from "vitest";
import { imageEqual, imageWidth } from "../../src/image/index.ts";
import { drawCells } from "../../src/programs/llos/cell-drawing.ts";
import { layOutCells, MAX_CELLS, SIDE } from "../../src/programs/llos/cell-layout.ts";

const EMPTY = { kind: "empty" };
const atom = (label) => ({ kind: "atom", label });
const cons = (first, rest) => ({ kind: "cell", first, rest });
const cellsOf = (value) =>
  Array.isArray(value)
    ? value.reduceRight((rest, first) => cons(cellsOf(first), rest), EMPTY)
    : atom(value);
const rootsOf = (values) => Object.entries(values).map(([name, value]) => ({ name, value }));
const layOut = (values) =>
  layOutCells(
    rootsOf(values),
    (value) => value,
    (label) => 12 * label.length,
  );
const labels = ({ boxes }) => boxes.filter(({ kind }) => kind === "atom").map(({ label }) => label);
const sharedArrows = ({ arrows }) => arrows.filter(({ shared }) => shared);

test("a list of atoms is one row of cells that ends in the empty list", () => {
  const { boxes } = layOut({ l: cellsOf(["a", "b"]) });
  expect(boxes.map(({ kind }) => kind)).toEqual(["name", "atom", "pointer", "atom", "empty"]);
  expect(boxes.every(({ y }) => y === 0)).toBe(true);
});

test("a shared tail is drawn once, and an equal one twice", () => {
  const tail = cellsOf(["x"]);
  const shared = layOut({ a: cons(atom("a"), tail), b: cons(atom("b"), tail) });
  expect(labels(shared)).toEqual(["a", "x", "b"]);
  const x = shared.boxes.find(({ label }) => label === "x");
  expect(sharedArrows(shared).map(({ to }) => to)).toEqual([{ x: x.x, y: x.y + SIDE }]);
  expect(labels(layOut({ a: cellsOf(["a", "x"]), b: cellsOf(["b", "x"]) }))).toEqual([
    "a",
    "x",
    "b",
    "x",
  ]);
});

test("a cycle is an arrow back, and a dotted pair holds two atoms", () => {
  const cycle = cellsOf(["a", "b"]);
  cycle.rest.rest = cycle;
  expect(sharedArrows(layOut({ cycle }))).toHaveLength(1);
  expect(labels(layOut({ pair: cons(atom("1"), atom("2")) }))).toEqual(["1", "2"]);
});

test("no two boxes overlap, however the lists nest", () => {
  const { list } = fc.letrec((tie) => ({
    list: fc.array(fc.oneof({ maxDepth: 3 }, fc.constantFrom("a", "longer"), tie("list")), {
      maxLength: 3,
    }),
  }));
  const overlap = (a, b) =>
    a.x < b.x + b.width && b.x < a.x + a.width && Math.abs(a.y - b.y) < SIDE;
  const law = (one, other) => {
    const { boxes } = layOut({ one: cellsOf(one), other: cellsOf(other) });
    return boxes.every((a) => boxes.every((b) => a === b || !overlap(a, b)));
  };
  fc.assert(fc.property(list, list, law), { seed: 1 });
});

test("a huge structure is cut short, and says so", () => {
  let deep = EMPTY;
  for (let depth = 0; depth < 100_000; depth++) deep = cons(deep, EMPTY);
  expect(labels(layOut({ deep }))).toEqual(["…"]);
  expect(labels(layOut({ long: cellsOf(Array(100_000).fill("a")) }))).toEqual([
    ...Array(MAX_CELLS).fill("a"),
    "…",
  ]);
});

test("the picture makes room for long symbols, and shows which are marked", () => {
  const draw = (part) => drawCells(rootsOf({ l: cons(part, EMPTY) }), (value) => value);
  expect(imageWidth(draw(atom("a-long-symbol")))).toBeGreaterThan(imageWidth(draw(atom("a"))) + 50);
  expect(imageEqual(draw(atom("a")), draw({ ...atom("a"), marked: true }))).toBe(false);
});
