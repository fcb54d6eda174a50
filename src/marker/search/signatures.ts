/** Compares the signatures in a student's comments with the assignment's, however types are spelt. */
import type { Program } from "../../racket/engine/index.ts";
import { atomNamed } from "../../recipe/data/built-in.ts";
import { type Phrase, phrasesOf } from "../../recipe/phrases.ts";
import { notesOn } from "../../recipe/review/notes.ts";
import { outlineOf } from "../../recipe/review/outline.ts";

/** The sort of each type in a signature. A constant has no inputs. */
export interface Shape {
  readonly inputs: readonly string[] | undefined;
  readonly result: string;
}

/** Reads "count : LLoS -> Natural" or "empty-tree : Tree". */
export function readSignature(text: string): [name: string, shape: Shape] | undefined {
  const [, name, inputs, result] = /^(\S+?) *: +(?:(.*)->)?(.+)$/.exec(text) ?? [];
  if (name === undefined || result === undefined) return undefined;
  const sorts = inputs === undefined ? undefined : phrasesOf(inputs).map(sortOf);
  return [name, { inputs: sorts, result: firstSortIn(result) }];
}

/** The signatures that `program` gives its functions, by name. */
export function shapesIn({ forms, source }: Program): Map<string, Shape> {
  const shapes = new Map<string, Shape>();
  for (const [{ name }, { signature }] of notesOn(outlineOf(forms), source)) {
    if (signature?.inputs === undefined) continue;
    const text = signature.lines.map((line) => line.text).join(" ");
    const inputs = signature.inputs.map(sortOf).filter((sort) => sort !== "");
    shapes.set(name.name, { inputs, result: firstSortIn(text.replace(/^.*(?:[-=]>|→)/, "")) });
  }
  return shapes;
}

/** Does `own` say what `wanted` does, if its inputs are those of `wanted` in this `order`? */
export function agrees(own: Shape, wanted: Shape, order: readonly number[] | undefined): boolean {
  const inputs = order?.map((index) => wanted.inputs?.[index]) ?? wanted.inputs;
  return own.result === wanted.result && String(own.inputs) === String(inputs);
}

function firstSortIn(text: string): string {
  const [first] = phrasesOf(text);
  return first ? sortOf(first) : "";
}

/** `LLoS`, `LoLoS` and `[List-of [List-of Symbol]]` are of one sort, as are `Tree` and `BST`. */
function sortOf(type: Phrase): string {
  const written = wordsOf(type);
  const letters = written.toLowerCase().replace(/[^a-z]/g, "");
  const family = atomNamed(written)?.family;
  if (family !== undefined || letters === "") return family ?? "";
  const lists = letters.match(/lists?(?:of)?|lo|l(?=l)/gy) ?? [];
  const item = letters.charAt(lists.join("").length).replace("i", "n");
  if (lists.length > 0) return `${"list of ".repeat(lists.length)}${item}`;
  return letters.startsWith("any") ? "any" : "the student's own";
}

function wordsOf(phrase: Phrase): string {
  return phrase.kind === "word" ? phrase.text : phrase.items.map(wordsOf).join(" ");
}
