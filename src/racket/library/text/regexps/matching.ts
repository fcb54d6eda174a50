/** Finding a regexp's matches, and the text between them. */

import type { Machine, Task } from "../../../runtime/machine.ts";
import { contract } from "../../../values/contract.ts";
import { cons, ListBuilder, listFrom } from "../../../values/list.ts";
import { failure } from "../../../values/problem.ts";
import type { Procedure } from "../../../values/procedure.ts";
import type { Value } from "../../../values/value.ts";
import { procedureTaking, unary } from "../../contracts.ts";
import { type Export, primitive, task } from "../../declare.ts";
import { natural } from "../../numbers/contracts.ts";
import { allocateItems } from "../building.ts";
import { flag, unsupportedArgument } from "../contracts.ts";
import { endIndex, inputPrefix, pattern, searchable } from "./contracts.ts";
import { Search } from "./search.ts";

const inputOfOne = searchable("(or/c bytes? string? input-port? path?)");
const inputOfAll = searchable("(or/c string? bytes? path? input-port?)");

const selector = contract(
  "(or/c procedure? #f)",
  (v): v is Procedure | false => v === false || unary.accepts(v),
);

/** The whole match and its groups, as the program sees them. */
type View = (search: Search, match: RegExpExecArray) => Value[];

const asText: View = (search, match) => search.groupsOf(match);
const asPositions: View = (search, match) =>
  search.boundsOf(match).map((bounds) => bounds !== undefined && cons(...bounds));

type Description = Pick<Export, "name" | "doc" | "example">;

function firstMatch(
  entry: Description,
  give: (search: Search, match: RegExpExecArray) => Value,
): Export {
  return primitive({
    ...entry,
    in: "racket/base",
    params: [pattern, inputOfOne],
    optional: [natural, endIndex, unsupportedArgument("a regexp's output port"), inputPrefix],
    run: (regexp, input, start, end) => {
      const search = new Search(entry.name, regexp, input, start, end);
      const match = search.first();
      return match !== null && give(search, match);
    },
  });
}

/** What to list of a run of matches. */
interface Selection {
  readonly view: View;
  /** Picks from a match's groups. Without it the whole match is listed; with `#f`, nothing. */
  readonly select?: Procedure | false;
  /** Whether to list the text around the matches too. */
  readonly gaps?: boolean;
}

function* listMatches(machine: Machine, search: Search, { view, select, gaps }: Selection): Task {
  const found = new ListBuilder();
  let gapStart = 0;
  for (const match of search.all(view === asPositions)) {
    allocateItems(machine, match.length);
    if (gaps) found.add(search.coding.toValue(search.text.slice(gapStart, match.index)));
    gapStart = match.index + match[0].length;
    if (select === false) continue;
    const groups = view(search, match);
    found.add(select ? yield machine.call1(select, listFrom(groups)) : (groups[0] as Value));
  }
  if (gaps) found.add(search.coding.toValue(search.text.slice(gapStart)));
  return found.finish();
}

export const regexpMatchers = (): Export[] => [
  firstMatch(
    {
      name: "regexp-match",
      doc: "The first match and the text of each of its groups, or #f.",
      example: ['(regexp-match #px"(\\\\d+)-(\\\\d+)" "pages 4-17")', '\'("4-17" "4" "17")'],
    },
    (search, match) => listFrom(asText(search, match)),
  ),
  firstMatch(
    {
      name: "regexp-match-positions",
      doc: "Where the first match and each of its groups start and end, or #f.",
      example: ['(regexp-match-positions #rx"an" "banana")', "'((1 . 3))"],
    },
    (search, match) => listFrom(asPositions(search, match)),
  ),
  firstMatch(
    {
      name: "regexp-match?",
      doc: "Does the pattern match somewhere in the text?",
      example: ['(regexp-match? #rx"^b" "banana")', "#t"],
    },
    () => true,
  ),
  primitive({
    name: "regexp-match-exact?",
    in: "racket/base",
    doc: "Is the pattern's first match the whole text?",
    example: ['(regexp-match-exact? #rx"[a-z]+" "banana!")', "#f"],
    params: [pattern, inputOfOne],
    run: (regexp, input) => {
      const search = new Search("regexp-match-exact?", regexp, input);
      return search.first()?.[0] === search.text;
    },
  }),
  task({
    name: "regexp-match*",
    in: "racket/base",
    doc: "Every match, or what #:match-select picks from the groups of each.",
    example: ['(regexp-match* #rx"[0-9]+" "4 to 17")', '\'("4" "17")'],
    params: [pattern, inputOfAll],
    optional: [natural, endIndex, inputPrefix],
    keywords: { "match-select": selector, "gap-select?": flag },
    run: (
      machine,
      regexp,
      input,
      start,
      end,
      _prefix,
      { "match-select": select, "gap-select?": gaps },
    ) => {
      if (select === false && !gaps) {
        throw failure`regexp-match*: one of \`match-select' or \`gap-select?' must be non-#f`;
      }
      const search = new Search("regexp-match*", regexp, input, start, end);
      return listMatches(machine, search, { view: asText, select, gaps });
    },
  }),
  task({
    name: "regexp-match-positions*",
    in: "racket/base",
    doc: "Where each match starts and ends.",
    example: ['(regexp-match-positions* #rx"an" "banana")', "'((1 . 3) (3 . 5))"],
    params: [pattern, inputOfAll],
    optional: [natural, endIndex, inputPrefix],
    keywords: { "match-select": procedureTaking(1, "procedure?") },
    run: (machine, regexp, input, start, end, _prefix, { "match-select": select }) => {
      const search = new Search("regexp-match-positions*", regexp, input, start, end);
      return listMatches(machine, search, { view: asPositions, select });
    },
  }),
  task({
    name: "regexp-split",
    in: "racket/base",
    doc: "The parts of the text before, between and after the matches.",
    example: ['(regexp-split #rx", *" "a, b,c")', '\'("a" "b" "c")'],
    params: [pattern, inputOfAll],
    optional: [natural, endIndex, inputPrefix],
    run: (machine, regexp, input, start, end) => {
      const search = new Search("regexp-split", regexp, input, start, end);
      return listMatches(machine, search, { view: asText, select: false, gaps: true });
    },
  }),
];
