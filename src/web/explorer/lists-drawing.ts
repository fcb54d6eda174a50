/** An LLoS as the cons cells that Racket would make of it. */

import type { Image } from "../../image/index.ts";
import { drawCells } from "../../programs/llos/cell-drawing.ts";
import type { Part, Root } from "../../programs/llos/cell-layout.ts";
import type { Llos } from "../../programs/llos/index.ts";

interface Cons {
  readonly kind: "cell";
  readonly first: Value;
  readonly rest: Value;
}

type Value = Cons | Exclude<Part<never>, { kind: "cell" }>;

const EMPTY: Value = { kind: "empty" };

/** The cells of `llos`, with each `marked` symbol picked out, and perhaps two sharers. */
export function drawLlos(llos: Llos, marked: string | undefined, withSharers: boolean): Image {
  const atom = (label: string): Value => ({ kind: "atom", label, marked: label === marked });
  const l = list(llos.map((los) => list(los.map(atom))));
  const roots: Root<Value>[] = [{ name: "llos", value: l }];
  if (withSharers) {
    roots.unshift({ name: "(cons '() llos)", value: cons(EMPTY, l) });
    if (l.kind === "cell") roots.push({ name: "(rest llos)", value: l.rest });
  }
  return drawCells(roots, (value) => value);
}

function cons(first: Value, rest: Value): Value {
  return { kind: "cell", first, rest };
}

function list(items: readonly Value[]): Value {
  return items.reduceRight((rest, first) => cons(first, rest), EMPTY);
}
