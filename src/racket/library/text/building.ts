/** Ways to build text, or lists from text, that stay within a run's memory limit. */
import type { Machine } from "../../runtime/machine.ts";
import { type List, Pair } from "../../values/list.ts";
import { Str } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";

const BYTES_PER_CHARACTER = 2;
/** A pair, and the small string or character in it. */
const BYTES_PER_ITEM = 88;
/** Few enough arguments for one call on any stack. */
const UNITS_PER_CALL = 4096;

/** To be called before building a text of this length. */
export function allocateText(machine: Machine, length: number): void {
  machine.allocate(length * BYTES_PER_CHARACTER);
}

/** To be called before building a list of this many short strings or characters. */
export function allocateItems(machine: Machine, count: number): void {
  machine.allocate(count * BYTES_PER_ITEM);
}

/** The string that holds each of `parts` in turn. */
export function concatenate(machine: Machine, parts: readonly string[]): Str {
  let text = "";
  // JavaScript copies nothing until the text is read, so the limit can be checked afterwards.
  for (const part of parts) text += part;
  allocateText(machine, text.length);
  return new Str(text);
}

/**
 * The string of the character that `textOf` finds in each item. It collects UTF-16 units, since a
 * text joined from so many pieces would be slow to read, and many times larger.
 */
export function joinCharacters(machine: Machine, list: List, textOf: (item: Value) => string): Str {
  let joined = "";
  let units: number[] = [];
  for (let at = list; at !== null; at = at.rest) {
    const character = textOf(at.first);
    units.push(character.charCodeAt(0));
    if (character.length > 1) units.push(character.charCodeAt(1));
    if (units.length >= UNITS_PER_CALL) {
      joined += String.fromCharCode(...units);
      units = [];
    }
  }
  return concatenate(machine, [joined, String.fromCharCode(...units)]);
}

/** The string that `convert` makes of `text`, which is about as long. */
export function rebuilt(machine: Machine, text: string, convert: (text: string) => string): Str {
  allocateText(machine, text.length);
  return new Str(convert(text));
}

export function repeated(machine: Machine, text: string, count: number): string {
  if (text === "") return "";
  allocateText(machine, text.length * count);
  return text.repeat(count);
}

/** The list of what `wrap` makes of each of `parts`. */
export function listOfParts<T>(
  machine: Machine,
  parts: ArrayLike<T>,
  wrap: (part: T) => Value,
): List {
  allocateItems(machine, parts.length);
  let list: List = null;
  for (let i = parts.length - 1; i >= 0; i--) list = new Pair(wrap(parts[i] as T), list);
  return list;
}

export function listOfStrings(machine: Machine, texts: ArrayLike<string>): List {
  return listOfParts(machine, texts, (text) => new Str(text));
}
