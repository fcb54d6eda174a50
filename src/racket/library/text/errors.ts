/** `error`, and the other primitives with which a program words an error of its own. */
import type { Machine } from "../../runtime/machine.ts";
import { argumentError, contract } from "../../values/contract.ts";
import type { ExactInteger } from "../../values/numbers/index.ts";
import { type ExnType, failure, RacketError, type Voice } from "../../values/problem.ts";
import { nameOf, Str } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import { ordinal } from "../../values/wording.ts";
import { anything, text } from "../contracts.ts";
import { type Export, effect, primitive } from "../declare.ts";
import { exactInteger, natural } from "../numbers/contracts.ts";
import { symbolName, symbolOrString } from "./contracts.ts";
import { fillPattern } from "./pattern.ts";

function raise(message: string, type?: ExnType): never {
  throw new RacketError(() => message, type);
}

/** A symbol names the culprit, strings stand as they are, and other values are printed. */
function teachingMessage(voice: Voice, parts: readonly Value[]): string {
  const words = parts.map((part, position) => {
    if (position === 0 && typeof part === "symbol") return `${nameOf(part)}: `;
    return part instanceof Str ? part.text : voice.brief(part);
  });
  return words.join("");
}

/** A string and values to show; a symbol alone; or a symbol, a pattern and its values. */
function racketMessage(
  machine: Machine,
  who: string,
  first: symbol | Str,
  others: Value[],
): string {
  if (first instanceof Str) return first.text + showEach(machine.voice, " ", others);
  const [pattern, ...args] = others;
  if (pattern === undefined) return `error: ${nameOf(first)}`;
  if (!(pattern instanceof Str)) throw argumentError(who, "string?", pattern);
  return `${nameOf(first)}: ${fillPattern(machine, who, pattern.text, args)}`;
}

function showEach(voice: Voice, prefix: string, values: readonly Value[]): string {
  return values.map((value) => prefix + voice.brief(value)).join("");
}

/** The value that a program complains of, and the arguments that came with it. */
interface Culprit {
  readonly given: Value;
  readonly position?: number;
  readonly others: readonly Value[];
}

/** `first` is the culprit itself, or else its position among `args`. */
function findCulprit(who: string, first: Value, args: readonly Value[]): Culprit {
  if (args.length === 0) return { given: first, others: [] };
  if (!natural.accepts(first)) throw argumentError(who, natural.name, first);
  const position = Number(first);
  const given = args[position];
  if (given === undefined) {
    throw failure`${who}: position index >= provided argument count\n  position index: ${first}\n  provided argument count: ${args.length}`;
  }
  const others = args.toSpliced(position, 1);
  return others.length === 0 ? { given, others } : { given, position, others };
}

function listOthers(voice: Voice, { others }: Culprit): string {
  return others.length === 0 ? "" : `\n  other arguments...:${showEach(voice, "\n   ", others)}`;
}

function listFields(voice: Voice, fields: readonly Value[]): string {
  let lines = "";
  for (let at = 0; at < fields.length; at += 2) {
    const [label, value] = fields.slice(at, at + 2) as [Value, Value?];
    if (!(label instanceof Str)) throw argumentError("raise-arguments-error", "string?", label);
    if (value === undefined) {
      throw failure`raise-arguments-error: missing value after field string\n  string: ${label}`;
    }
    lines += `\n  ${label.text}: ${voice.brief(value)}`;
  }
  return lines;
}

const optionalBound = contract(
  "(or/c #f exact-integer?)",
  (v): v is ExactInteger | false => v === false || exactInteger.accepts(v),
);

function describeRange(
  label: string,
  index: ExactInteger,
  low: ExactInteger,
  high: ExactInteger,
  lowest: ExactInteger | false = false,
): string {
  const found = `\n  ${label}index: ${index}`;
  if (lowest !== false && lowest <= index && index < low) {
    return `smaller than starting index${found}\n  starting index: ${low}\n  valid range: [${lowest}, ${high}]`;
  }
  return `out of range${found}\n  valid range: [${low}, ${high}]`;
}

/** An example that shows the first line of what `call` raises. */
function raising(call: string, message: string): Export["example"] {
  const firstLine = '(λ (e) (car (regexp-split "\\n" (exn-message e))))';
  return [`(with-handlers ([exn:fail? ${firstLine}]) ${call})`, JSON.stringify(message)];
}

export const errorPrimitives = (): Export[] => [
  effect({
    name: "error",
    in: "bsl",
    doc: "Stops the program with a message made of the arguments. A symbol first names the culprit.",
    example: ['(if (> 1 0) "fine" (error \'check "too small: " 1))', '"fine"'],
    params: [],
    rest: anything,
    run: (machine, parts) => raise(teachingMessage(machine.voice, parts), "exn:fail"),
  }),
  effect({
    name: "error",
    in: "racket/base",
    doc: "Raises exn:fail, from a message and values, or from a name, a pattern and its values.",
    example: raising('(error \'pay "short by ~a" 5)', "pay: short by 5"),
    params: [symbolOrString],
    rest: anything,
    run: (machine, first, others) =>
      raise(racketMessage(machine, "error", first, others), "exn:fail"),
  }),
  effect({
    name: "raise-user-error",
    in: "racket/base",
    doc: "Like error, but raises exn:fail:user, for a mistake by the program's user.",
    example: raising('(raise-user-error "try again")', "try again"),
    params: [symbolOrString],
    rest: anything,
    run: (machine, first, others) =>
      raise(racketMessage(machine, "raise-user-error", first, others), "exn:fail:user"),
  }),
  primitive({
    name: "raise-argument-error",
    in: "racket/base",
    doc: "Raises the error for a bad argument, given alone or by its position among all of them.",
    example: raising('(raise-argument-error \'area "positive?" -1)', "area: contract violation"),
    params: [symbolName, text, anything],
    rest: anything,
    run: (who, expected, first, args) => {
      const culprit = findCulprit("raise-argument-error", first, args);
      const { wording } = argumentError(who, expected, culprit.given, culprit.position);
      throw new RacketError(
        (voice) => wording(voice) + (voice.teaching ? "" : listOthers(voice, culprit)),
      );
    },
  }),
  effect({
    name: "raise-result-error",
    in: "racket/base",
    doc: "Raises the error for a bad result, given alone or by its position among all of them.",
    example: raising('(raise-result-error \'area "positive?" -1)', "area: contract violation"),
    params: [symbolName, text, anything],
    rest: anything,
    run: ({ voice }, who, expected, first, args) => {
      const culprit = findCulprit("raise-result-error", first, args);
      const { given, position } = culprit;
      const where = position === undefined ? "" : `\n  argument position: ${ordinal(position + 1)}`;
      const result = `${voice.brief(given)}${where}${listOthers(voice, culprit)}`;
      return raise(`${who}: contract violation\n  expected: ${expected}\n  result: ${result}`);
    },
  }),
  effect({
    name: "raise-type-error",
    in: "racket/base",
    doc: "An older form of raise-argument-error, which names a type rather than a contract.",
    example: raising(
      '(raise-type-error \'area "number" #f)',
      "area: expected argument of type <number>; given: #f",
    ),
    params: [symbolName, text, anything],
    rest: anything,
    run: ({ voice }, who, type, first, args) => {
      const { given, others } = findCulprit("raise-type-error", first, args);
      const wanted = voice.teaching ? `expects a ${type}` : `expected argument of type <${type}>`;
      const rest = others.length === 0 ? "" : `; other arguments:${showEach(voice, " ", others)}`;
      return raise(`${who}: ${wanted}; given: ${voice.brief(given)}${rest}`);
    },
  }),
  effect({
    name: "raise-arguments-error",
    in: "racket/base",
    doc: "Raises an error with a message, and a line for each label and value that follow.",
    example: raising('(raise-arguments-error \'pay "too much" "amount" 5)', "pay: too much"),
    params: [symbolName, text],
    rest: anything,
    run: ({ voice }, who, message, fields) =>
      raise(`${who}: ${message}${listFields(voice, fields)}`),
  }),
  effect({
    name: "raise-mismatch-error",
    in: "racket/base",
    doc: "Raises an error whose message ends in the values at fault.",
    example: raising('(raise-mismatch-error \'pay "too much: " 5)', "pay: too much: 5"),
    params: [symbolName, text, anything],
    rest: anything,
    run: ({ voice }, who, message, first, others) =>
      raise(`${who}: ${message}${showEach(voice, "", [first, ...others])}`),
  }),
  effect({
    name: "raise-range-error",
    in: "racket/base",
    doc: "Raises the error for an index outside the bounds of a collection.",
    example: raising(
      '(raise-range-error \'pick "deck" "" 52 \'cards 0 51)',
      "pick: index is out of range",
    ),
    params: [symbolName, text, text, exactInteger, anything, exactInteger, exactInteger],
    optional: [optionalBound],
    run: ({ voice }, who, noun, label, index, collection, low, high, lowest) => {
      const fault =
        high < low
          ? `out of range for empty ${noun}\n  ${label}index: ${index}`
          : `${describeRange(label, index, low, high, lowest)}\n  ${noun}: ${voice.brief(collection)}`;
      return raise(`${who}: ${label}index is ${fault}`);
    },
  }),
];
