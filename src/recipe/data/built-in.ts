/** The types and literals that need no definition, as the courses spell them. */
import { readAll } from "../../racket/engine/text.ts";
import { Problem } from "../../racket/engine/values.ts";
import { intervalInBrackets, NEGATIVE, NOT_NEGATIVE, POSITIVE } from "./intervals.ts";
import {
  type Atom,
  type DataType,
  EMPTY,
  type Family,
  type Interval,
  type Literal,
} from "./type.ts";

/** `name` without what people vary: `List-of` and `listof` have one key. */
export function keyOf(name: string): string {
  return name.toLowerCase().replace(/[-_]/g, "");
}

const NUMBERS = "(?:number|num|integer|int|real|rational|float)";

const FAMILIES: readonly (readonly [Family, RegExp])[] = [
  ["number", new RegExp(`^(?:pos|positive|neg|negative|nonneg|nonnegative)?${NUMBERS}$`)],
  ["number", /^(?:nat|natural|(?:nat|natural|real|whole)(?:num|number))$/],
  ["string", /^(?:string|str|1string|keyevent|mouseevent)$/],
  ["symbol", /^(?:symbol|sym)$/],
  ["char", /^(?:character|char)$/],
  ["boolean", /^(?:boolean|bool)$/],
  ["image", /^(?:image|scene)$/],
];

/** The type of this name, such as `PosInt` or `Integer[0, 9]`. */
export function atomNamed(name: string): Atom | undefined {
  const [, base, brackets = ""] = /^([A-Za-z]*)([[(](?:.+,|[<>]).+[\])])$/.exec(name) ?? [];
  if (base === undefined) return plainAtom(name);
  if (base !== "" && plainAtom(base)?.family !== "number") return undefined;
  return { kind: "atom", name, family: "number", interval: intervalInBrackets(brackets) };
}

function plainAtom(name: string): Atom | undefined {
  // The textbook calls the natural numbers N.
  const key = name === "N" ? "nat" : keyOf(name);
  const family = FAMILIES.find(([, spellings]) => spellings.test(key))?.[0];
  return family && { kind: "atom", name, family, interval: intervalOf(key) };
}

function intervalOf(key: string): Interval | undefined {
  if (key.startsWith("pos")) return POSITIVE;
  if (key.startsWith("neg")) return NEGATIVE;
  return /^(?:nat|nonneg)/.test(key) ? NOT_NEGATIVE : undefined;
}

const NUMBER: Atom = { kind: "atom", name: "Number", family: "number" };

export const POSN: DataType = {
  kind: "instance",
  structure: "posn",
  fields: ["x", "y"].map((name) => ({ name, type: NUMBER })),
};

/** The Beginning levels have no predicate for functions, so a template never asks for one. */
export const FUNCTION: DataType = { kind: "named", name: "Function", heading: undefined };

export const FALSE: Literal = { kind: "literal", family: "boolean", code: "#false" };

const LITERALS: readonly (readonly [Family, RegExp])[] = [
  ["string", /^".*"$/],
  ["symbol", /^'[\p{L}*+/<=>?!_-][^'`\\]*$/u],
  ["char", /^#\\/],
  ["number", /^[-+]?\d+(?:[./]\d+)?$/],
];

/** The value that `word` spells out, if it is one. */
export function literalIn(word: string): Literal | undefined {
  if (/^(?:empty|Empty|null|'\(\s*\))$/.test(word)) return EMPTY;
  if (/^(?:#f|#?false)$/i.test(word)) return FALSE;
  if (/^(?:#t|#?true)$/i.test(word)) return { ...FALSE, code: "#true" };
  const family = LITERALS.find(([, spelling]) => spelling.test(word))?.[0];
  return family && isRacket(word) ? { kind: "literal", family, code: word } : undefined;
}

/** A literal goes into a template as it is, so one such as "\d" must not pass. */
function isRacket(text: string): boolean {
  try {
    return readAll({ name: "", text }, { teaching: true }).length === 1;
  } catch (thrown) {
    if (thrown instanceof Problem) return false;
    throw thrown;
  }
}
