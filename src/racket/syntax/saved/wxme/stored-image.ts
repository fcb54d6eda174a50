/**
 * An image of 2htdp/image is stored as Racket writes `(list shape box pinhole)`. Such text nests
 * far deeper than a program may, and labels its shared parts, so it has this reader of its own.
 */
import type { Image } from "../../../../image/image.ts";
import { encodeUtf8 } from "../../../values/bytes.ts";
import { isReal, toDouble } from "../../../values/numbers/index.ts";
import { SourceError } from "../../../values/problem.ts";
import { nameOf, Str } from "../../../values/text.ts";
import type { Value } from "../../../values/value.ts";
import { datumToValue, readOne, type Token, tokensOf } from "../../reader/index.ts";
import { Fields, type Part } from "./fields.ts";
import { structureOf } from "./shapes.ts";
import { Damage, unescaped } from "./stream.ts";

/** A list or a vector that is being read, and the label that it will have. */
interface Group {
  readonly isVector: boolean;
  readonly parts: Part[];
  readonly label: string | undefined;
}

/** The image that is written as `text`. */
export function storedImage(text: string): Image {
  const whole = new Fields(partsOf(text)).group();
  const [shape, box] = [whole.shape(), whole.group()];
  const pinhole = whole.optional(() => whole.corner());
  return { width: box.length(), height: box.length(), baseline: box.number(), pinhole, shape };
}

/** Each structure is built as soon as it closes, so nothing needs to recurse. */
function partsOf(text: string): Part[] {
  const labelled = new Map<string, Part>();
  const outer: Group[] = [];
  let group: Group = { isVector: false, parts: [], label: undefined };
  let label: string | undefined;
  const add = (part: Part | undefined, name: string | undefined): void => {
    if (part === undefined) throw new Damage("a part of it is missing");
    if (name !== undefined) labelled.set(name, part);
    group.parts.push(part);
  };
  for (const token of tokensOf(text)) {
    const written = text.slice(token.start, token.end);
    if (token.kind === "open") {
      outer.push(group);
      group = { isVector: written === "#(", parts: [], label };
    } else if (token.kind === "close") {
      const closed = group;
      group = outer.pop() ?? unbalanced();
      add(closed.isVector ? structureOf(closed.parts) : new Fields(closed.parts), closed.label);
    } else if (token.kind !== "label") {
      add(atomOf(token, written), label);
    } else if (written.endsWith("#")) {
      add(labelled.get(written.slice(0, -1)), label);
    }
    label = token.kind === "label" && written.endsWith("=") ? written.slice(0, -1) : undefined;
  }
  return outer.length === 0 ? group.parts : unbalanced();
}

function unbalanced(): never {
  throw new Damage("its parentheses do not match");
}

/** Symbols and strings alike become strings, since 2htdp/image takes either. */
function atomOf({ kind }: Token, written: string): Part | undefined {
  if (written.startsWith('#"')) return unescaped(encodeUtf8(written.slice(2, -1)));
  const value = kind === "atom" || kind === "string" || kind === "boolean" ? read(written) : null;
  if (typeof value === "boolean") return value;
  if (typeof value === "symbol") return nameOf(value);
  if (value instanceof Str) return value.text;
  return isReal(value) ? toDouble(value) : undefined;
}

function read(text: string): Value {
  try {
    const datum = readOne({ name: "picture", text }, { teaching: false });
    return datum ? datumToValue(datum) : null;
  } catch (problem) {
    throw problem instanceof SourceError ? new Damage("a part of it cannot be read") : problem;
  }
}
