/** Code without what is easy to change: its own names, layout, comments, and order where that is free. */
import { type Datum, type Identifier, type Span, textOf } from "../../racket/engine/text.ts";
import { Str } from "../../racket/engine/values.ts";
import { hashOf, mixed } from "./hash.ts";

/**
 * What a name refers to: a built-in, by its original name, or a variable, by any value unique to
 * it.
 */
export type Meaning = { readonly builtIn: string } | { readonly variable: unknown };

export interface Shape {
  /** The same for every variable, and for all lists of one length. */
  readonly label: number;
  readonly variable?: unknown;
  readonly builtIn?: string;
  readonly parts: readonly Shape[];
  readonly span: Span;
  /** The number of shapes in it, and a hash of their labels. They put parts in order. */
  readonly size: number;
  readonly hash: number;
}

const SYNONYMS = new Map(
  Object.entries({
    car: "first",
    cdr: "rest",
    cadr: "second",
    caddr: "third",
    null: "empty",
    "null?": "empty?",
    "pair?": "cons?",
    λ: "lambda",
    "let*": "let",
    letrec: "let",
    "eq?": "equal?",
    "eqv?": "equal?",
    "member?": "member",
  }),
);
/** Forms whose parts can often be shuffled with no change in what they do. */
const UNORDERED = new Set(
  "+ * = and or min max equal? string=? symbol=? cond case match big-bang module+".split(" "),
);
/** Forms that start with a list of bindings. */
const BINDING = new Set(["let", "local"]);
const VARIABLE = hashOf("a variable");
const STRING = hashOf("a string");
/** What is nested deeper counts as one thing. Nobody writes that by hand. */
const DEEPEST = 200;

export function shapeOf(datum: Datum, meaningOf: (name: Identifier) => Meaning, depth = 0): Shape {
  const { span } = datum;
  if (datum.kind === "literal") {
    const { value } = datum;
    // A message or a label is as easy to change as a name.
    if (value instanceof Str) return atom(STRING, span, textOf(span));
    return typeof value === "boolean"
      ? builtIn(`${value}`, span)
      : atom(hashOf(textOf(span)), span);
  }
  if (datum.kind === "identifier") {
    const meaning = meaningOf(datum);
    if ("builtIn" in meaning) return builtIn(meaning.builtIn, span);
    return atom(VARIABLE, span, meaning.variable);
  }
  const items = depth < DEEPEST ? [...datum.items, ...(datum.tail ? [datum.tail] : [])] : [];
  const parts = items.map((item) => shapeOf(item, meaningOf, depth + 1));
  const [head, second] = parts;
  if (head?.builtIn === "quote" && second?.label === 0) return builtIn("empty", span);
  return list(arranged(parts), span);
}

/** The built-in that `shape` starts with, or "". */
export function keywordOf({ parts }: Shape): string {
  return parts[0]?.builtIn ?? "";
}

/** `shape` and all that is in it, each before its parts. */
export function flattened(shape: Shape, into: Shape[] = []): Shape[] {
  into.push(shape);
  for (const part of shape.parts) flattened(part, into);
  return into;
}

function atom(label: number, span: Span, variable?: unknown, builtIn?: string): Shape {
  return { label, variable, builtIn, parts: [], span, size: 1, hash: label };
}

function builtIn(written: string, span: Span): Shape {
  const name = SYNONYMS.get(written) ?? written;
  return atom(hashOf(name), span, undefined, name);
}

function list(parts: readonly Shape[], span: Span): Shape {
  const size = parts.reduce((sum, part) => sum + part.size, 1);
  const hash = parts.reduce((sum, part) => mixed(sum, part.hash), parts.length);
  return { label: parts.length, parts, span, size, hash };
}

function arranged(parts: readonly Shape[]): readonly Shape[] {
  const [head, second, ...rest] = parts;
  if (head?.builtIn === undefined || second === undefined) return parts;
  if (UNORDERED.has(head.builtIn)) return [head, ...sorted([second, ...rest])];
  const opening =
    BINDING.has(head.builtIn) && second.parts.length > 1
      ? list(sorted(second.parts), second.span)
      : second;
  const isDefinition = (part: Shape): boolean => keywordOf(part) === "define";
  const body = rest.filter((part) => !isDefinition(part));
  return [head, opening, ...sorted(rest.filter(isDefinition)), ...body];
}

/** By size first, so that a small edit seldom moves a part. */
function sorted(parts: readonly Shape[]): Shape[] {
  return parts.toSorted((a, b) => a.size - b.size || a.hash - b.hash);
}
