/** posn/cells: any list as boxes and arrows. */
import { drawCells } from "../../../programs/llos/cell-drawing.ts";
import type { Part, Root } from "../../../programs/llos/cell-layout.ts";
import type { Machine } from "../../runtime/machine.ts";
import { car, cdr, isPair } from "../../values/list.ts";
import { MutablePair } from "../../values/mutable-pair.ts";
import { failure } from "../../values/problem.ts";
import { nameOf, Str } from "../../values/text.ts";
import { Picture, type Value } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { type Export, effect } from "../declare.ts";

/** A box shows this many characters of a value or a name. */
const LONGEST_LABEL = 40;

export const cellExports = (): Export[] => [
  effect({
    name: "draw-cells",
    in: "posn/cells",
    doc: "An image of lists as boxes and arrows, in which a cell that they share is drawn once.",
    example: ["(require 2htdp/image) (image? (draw-cells (list 1 2)))", "#t"],
    params: [anything],
    rest: anything,
    run: (machine, first, others) => {
      const roots = [first, ...others].map((value, index) => ({
        name: others.length === 0 ? "list" : `list ${index + 1}`,
        value,
      }));
      return diagram(machine, roots);
    },
  }),
  effect({
    name: "draw-named-cells",
    in: "posn/cells",
    doc: "Like draw-cells, with a string or a symbol before each list to label it.",
    example: ["(require 2htdp/image) (image? (draw-named-cells 'l (list 1 2)))", "#t"],
    params: [anything, anything],
    rest: anything,
    run: (machine, name, value, others) => diagram(machine, namedRoots([name, value, ...others])),
  }),
];

function namedRoots(args: readonly Value[]): Root<Value>[] {
  const roots: Root<Value>[] = [];
  for (let at = 0; at < args.length; at += 2) {
    const [name, value] = [args[at] as Value, args[at + 1]];
    if (!(name instanceof Str) && typeof name !== "symbol") {
      throw failure`draw-named-cells: expects a string or a symbol before each list, given ${name}`;
    }
    if (value === undefined) throw failure`draw-named-cells: expects a list after the name ${name}`;
    roots.push({ name: labelOf(name instanceof Str ? name.text : nameOf(name)), value });
  }
  return roots;
}

/** The boxes and arrows of `roots`. */
export function diagram({ voice }: Machine, roots: readonly Root<Value>[]): Picture {
  const partOf = (value: Value): Part<Value> => {
    if (value === null) return { kind: "empty" };
    if (isPair(value)) return { kind: "cell", first: car(value), rest: cdr(value) };
    if (value instanceof MutablePair) return { kind: "cell", first: value.car, rest: value.cdr };
    return { kind: "atom", label: labelOf(voice.brief(value)) };
  };
  return new Picture(drawCells(roots, partOf));
}

function labelOf(text: string): string {
  const characters = [...text.replace(/\s/g, " ")];
  const isLong = characters.length > LONGEST_LABEL;
  return (isLong ? [...characters.slice(0, LONGEST_LABEL - 1), "…"] : characters).join("");
}
