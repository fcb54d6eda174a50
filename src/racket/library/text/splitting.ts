/** racket/string: joining, splitting, trimming and searching. */
import type { Machine } from "../../runtime/machine.ts";
import { argumentError, contract, converted } from "../../values/contract.ts";
import { isList, itemsOf } from "../../values/list.ts";
import { Regexp } from "../../values/regexp.ts";
import { literally } from "../../values/regexps/sets.ts";
import { Str } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import { anything, listOf, text } from "../contracts.ts";
import { type Export, effect, primitive } from "../declare.ts";
import { allocateItems, allocateText, concatenate, listOfStrings } from "./building.ts";
import { flag, nonEmptyString } from "./contracts.ts";
import { compiled } from "./regexps/contracts.ts";
import { matchesIn } from "./regexps/search.ts";

/** Fixed text that is not empty, which is the quicker to find, or else a JavaScript pattern. */
type Separator = string | { readonly source: string };

const separator = converted(
  contract(
    "(or/c string? regexp?)",
    (v): v is Str | Regexp => v instanceof Str || (v instanceof Regexp && !v.isBytes),
  ),
  (given): Separator => (given instanceof Str ? given.text || { source: "" } : compiled(given)),
);

/** A whole run of blanks. The look behind keeps a search from starting again inside a long one. */
const BLANKS = /(?<![ \t\n\f\r])[ \t\n\f\r]+/;

const WORDS = /[^ \t\n\f\r]+/g;

function runsOf(one: Separator, repeats: boolean | undefined): Separator {
  if (!repeats) return one;
  return { source: `(?:${typeof one === "string" ? literally(one) : one.source})+` };
}

function isBlank(character: string): boolean {
  return character <= " " && " \t\n\f\r".includes(character);
}

function trimBlanks(given: string, left = true, right = true): string {
  let start = 0;
  let end = given.length;
  while (left && start < end && isBlank(given[start] as string)) start++;
  while (right && start < end && isBlank(given[end - 1] as string)) end--;
  return given.slice(start, end);
}

function trim(given: string, edge: Separator, left = true, right = true): string {
  if (typeof edge === "string") {
    const start = left && given.startsWith(edge) ? edge.length : 0;
    return given.slice(start, right && given.endsWith(edge) ? -edge.length : undefined);
  }
  const start = left ? (new RegExp(`^(?:${edge.source})`, "u").exec(given)?.[0].length ?? 0) : 0;
  const end = right ? new RegExp(`(?:${edge.source})$`, "u").exec(given)?.index : undefined;
  return given.slice(start, end);
}

/** The parts of `given` around the matches of `between`, of which there are at most `most`. */
function partsAround(
  machine: Machine,
  given: string,
  between: Separator,
  most = Infinity,
): string[] {
  const parts: string[] = [];
  let start = 0;
  for (const [at, length] of placesOf(between, given)) {
    allocateItems(machine, 1);
    parts.push(given.slice(start, at));
    start = at + length;
    if (parts.length === most) break;
  }
  parts.push(given.slice(start));
  return parts;
}

function* placesOf(wanted: Separator, given: string): Generator<[at: number, length: number]> {
  if (typeof wanted !== "string") {
    for (const match of matchesIn(given, wanted.source)) yield [match.index, match[0].length];
    return;
  }
  const { length } = wanted;
  for (let at = given.indexOf(wanted); at !== -1; at = given.indexOf(wanted, at + length))
    yield [at, length];
}

interface SplitOptions {
  readonly "trim?"?: boolean;
  readonly "repeat?"?: boolean;
}

const SPLIT_KEYWORDS = { "trim?": flag, "repeat?": flag };

function split(
  machine: Machine,
  given: string,
  source: Separator | undefined,
  options: SplitOptions,
): string[] {
  if (source === undefined && options["trim?"] !== false) {
    allocateText(machine, given.length);
    return given.match(WORDS) ?? [];
  }
  const between = source === undefined ? BLANKS : runsOf(source, options["repeat?"]);
  const kept = options["trim?"] === false ? given : trim(given, between);
  const parts = partsAround(machine, kept, between);
  return parts.length === 1 && kept === "" ? [] : parts;
}

/** Up to this many texts are quicker to add together than to `join`. */
const MOST_ADDED = 8;

/** `parts` with `between` between them. Its length is charged first, since joining copies it all. */
function joined(machine: Machine, parts: readonly string[], between: string): string {
  let length = between.length * parts.length;
  for (const part of parts) length += part.length;
  allocateText(machine, length);
  if (parts.length > MOST_ADDED) return parts.join(between);
  let whole = parts[0] ?? "";
  for (let at = 1; at < parts.length; at++) whole += between + parts[at];
  return whole;
}

/** The strings among `args`, of which the last is a list of more. */
function spreadStrings(args: readonly Value[]): string[] {
  const last = args.at(-1) as Value;
  if (!isList(last)) throw argumentError("apply", "list?", last);
  return [...args.slice(0, -1), ...itemsOf(last)].map((value) => {
    if (value instanceof Str) return value.text;
    throw argumentError("string-append", "string?", value);
  });
}

export const splittingPrimitives = (): Export[] => [
  effect({
    name: "string-join",
    in: "racket/string",
    doc: "The strings of a list in one, with a space or another separator between them.",
    example: ['(string-join \'("a" "b" "c") ", " #:before-last " and ")', '"a, b and c"'],
    params: [listOf(text)],
    optional: [text],
    keywords: { "before-first": text, "before-last": text, "after-last": text },
    run(machine, parts, between = " ", options) {
      const {
        "before-first": start = "",
        "before-last": beforeLast,
        "after-last": end = "",
      } = options;
      if (beforeLast !== undefined && parts.length > 1)
        parts.push(parts.splice(-2).join(beforeLast));
      return new Str(start + joined(machine, parts, between) + end);
    },
  }),
  effect({
    name: "string-split",
    in: "racket/string",
    doc: "The parts of the string between its blanks, or between the matches of a separator.",
    example: ['(string-split " to be  or not ")', '\'("to" "be" "or" "not")'],
    params: [text],
    optional: [separator],
    keywords: SPLIT_KEYWORDS,
    run: (machine, given, source, options) =>
      listOfStrings(machine, split(machine, given, source, options)),
  }),
  primitive({
    name: "string-trim",
    in: "racket/string",
    doc: "The string without the blanks, or the separator, at its two ends.",
    example: ['(string-trim "  neat  ")', '"neat"'],
    params: [text],
    optional: [separator],
    keywords: { "left?": flag, "right?": flag, "repeat?": flag },
    run: (given, source, { "left?": left, "right?": right, "repeat?": repeats }) =>
      new Str(
        source === undefined
          ? trimBlanks(given, left, right)
          : trim(given, runsOf(source, repeats), left, right),
      ),
  }),
  effect({
    name: "string-normalize-spaces",
    in: "racket/string",
    doc: "The string trimmed, and with one space for each run of blanks inside it.",
    example: ['(string-normalize-spaces " a   b ")', '"a b"'],
    params: [text],
    optional: [separator, text],
    keywords: SPLIT_KEYWORDS,
    run: (machine, given, source, space, options) =>
      new Str(joined(machine, split(machine, given, source, options), space ?? " ")),
  }),
  effect({
    name: "string-replace",
    in: "racket/string",
    doc: "The string with the second replaced by the third: everywhere, unless #:all? is #f.",
    example: ['(string-replace "banana" "an" "or")', '"borora"'],
    params: [text, separator, text],
    keywords: { "all?": flag },
    run: (machine, given, source, replacement, { "all?": all = true }) =>
      new Str(
        joined(machine, partsAround(machine, given, source, all ? Infinity : 1), replacement),
      ),
  }),
  effect({
    name: "string-append*",
    in: "racket/string",
    doc: "Like string-append, but the last argument is a list of strings.",
    example: ['(string-append* "a" \'("b" "c"))', '"abc"'],
    params: [anything],
    rest: anything,
    run: (machine, first, others) => concatenate(machine, spreadStrings([first, ...others])),
  }),
  primitive({
    name: "string-contains?",
    in: "racket/string",
    doc: "Does the second string occur in the first?",
    example: ['(string-contains? "cat" "at")', "#t"],
    params: [text, text],
    run: (whole, part) => whole.includes(part),
  }),
  primitive({
    name: "string-find",
    in: "racket/string",
    yields: true,
    doc: "The index at which the second string first occurs in the first, or #f.",
    example: ['(string-find "cat" "at")', "1"],
    params: [text, text],
    run(whole, part) {
      const at = whole.indexOf(part);
      return at !== -1 && new Str(whole.slice(0, at)).length;
    },
  }),
  primitive({
    name: "string-prefix?",
    in: "racket/string",
    doc: "Does the first string start with the second?",
    example: ['(string-prefix? "cat" "ca")', "#t"],
    params: [text, text],
    run: (whole, part) => whole.startsWith(part),
  }),
  primitive({
    name: "string-suffix?",
    in: "racket/string",
    doc: "Does the first string end with the second?",
    example: ['(string-suffix? "cat" "at")', "#t"],
    params: [text, text],
    run: (whole, part) => whole.endsWith(part),
  }),
  primitive({
    name: "non-empty-string?",
    in: "racket/string",
    doc: "Is the value a string with at least one character?",
    example: ['(non-empty-string? "")', "#f"],
    params: [anything],
    run: nonEmptyString.accepts,
  }),
];
