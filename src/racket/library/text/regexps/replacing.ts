/** Replacing a regexp's matches. */
import type { Machine, Task } from "../../../runtime/machine.ts";
import { Bytes } from "../../../values/bytes.ts";
import { contract, converted } from "../../../values/contract.ts";
import { isList, itemsOf, type List } from "../../../values/list.ts";
import { failure } from "../../../values/problem.ts";
import { Procedure } from "../../../values/procedure.ts";
import type { Regexp } from "../../../values/regexp.ts";
import { Str } from "../../../values/text.ts";
import type { Value } from "../../../values/value.ts";
import { listOf } from "../../contracts.ts";
import { type Export, task } from "../../declare.ts";
import { allocateText } from "../building.ts";
import { unsupportedArgument } from "../contracts.ts";
import { inputPrefix, isText, pattern } from "./contracts.ts";
import { Search } from "./search.ts";

type Insert = Str | Bytes | Procedure;

const input = contract("(or/c bytes? string?)", isText);
const bound = unsupportedArgument("regexp-replace* on a part of its input");
const insertion = contract(
  "(or/c string? bytes? procedure?)",
  (v): v is Insert => isText(v) || v instanceof Procedure,
);

/** A list of a pattern and its replacement. */
const rule = converted(
  contract("(list/c pattern replacement)", (v): v is List => {
    const [regexp = false, insert = false, extra] = isList(v) ? itemsOf(v) : [];
    return pattern.accepts(regexp) && insertion.accepts(insert) && extra === undefined;
  }),
  (list) => {
    const [regexp, insert] = itemsOf(list) as [Value, Insert];
    return { regexp: pattern.convert?.(regexp) as Regexp, insert };
  },
);

/** `template`, in which `&` and `\0` stand for the match, `\1` for its first group, and so on. */
function fillTemplate(template: string, search: Search, match: RegExpExecArray): string {
  return template.replace(/&|\\(?:([&\\])|(\$)|(\d*))/g, (_tag, quoted, nothing, digits) =>
    nothing ? "" : (quoted ?? search.group(match, Number(digits ?? 0)) ?? ""),
  );
}

function* replace(
  machine: Machine,
  scope: "first" | "all",
  regexp: Regexp,
  given: Str | Bytes,
  insert: Insert,
): Task<Str | Bytes> {
  const who = scope === "first" ? "regexp-replace" : "regexp-replace*";
  const search = new Search(who, regexp, given);
  const { coding, text } = search;
  const wantsString = given instanceof Str && !regexp.isBytes;
  if (wantsString && insert instanceof Bytes) {
    throw failure`${who}: cannot replace a string with a byte string\n  byte string: ${insert}`;
  }
  let result = "";
  let kept = 0;
  for (const match of search.all()) {
    let inserted: string;
    if (insert instanceof Procedure) {
      const produced = machine.single(yield machine.apply(insert, search.groupsOf(match)));
      if (!isText(produced) || produced instanceof Str !== wantsString) {
        throw failure`${who}: contract violation\n  expected: ${wantsString ? "string?" : "bytes?"}\n  result: ${produced}`;
      }
      inserted = coding.toText(produced);
    } else {
      inserted = fillTemplate(coding.toText(insert), search, match);
    }
    allocateText(machine, inserted.length);
    result += text.slice(kept, match.index) + inserted;
    kept = match.index + match[0].length;
    if (scope === "first") break;
  }
  return coding.toValue(result + text.slice(kept));
}

export const regexpReplacers = (): Export[] => [
  task({
    name: "regexp-replace",
    in: "racket/base",
    doc: "The text with its first match replaced, by a template or by what a function gives.",
    example: ['(regexp-replace #rx"(.*) (.*)" "Ada Lovelace" "\\\\2, \\\\1")', '"Lovelace, Ada"'],
    params: [pattern, input, insertion],
    optional: [inputPrefix],
    run: (machine, regexp, given, insert) => replace(machine, "first", regexp, given, insert),
  }),
  task({
    name: "regexp-replace*",
    in: "racket/base",
    doc: "The text with every match replaced, by a template or by what a function gives.",
    example: ['(regexp-replace* #rx"a" "banana" string-upcase)', '"bAnAnA"'],
    params: [pattern, input, insertion],
    optional: [bound, bound, inputPrefix],
    run: (machine, regexp, given, insert) => replace(machine, "all", regexp, given, insert),
  }),
  task({
    name: "regexp-replaces",
    in: "racket/base",
    doc: "The text after each pattern of a list has had its matches replaced, in turn.",
    example: ['(regexp-replaces "cat" \'([#rx"c" "b"] [#rx"a" "i"]))', '"bit"'],
    params: [input, listOf(rule)],
    *run(machine, given, rules) {
      let result = given;
      for (const { regexp, insert } of rules) {
        result = yield* replace(machine, "all", regexp, result, insert);
      }
      return result;
    },
  }),
];
