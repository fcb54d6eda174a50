/** Writes the code that matches a pattern. */
import type { Datum, Identifier } from "../../syntax/datum.ts";
import { parseAll } from "../../syntax/expression.ts";
import type { Form } from "../../syntax/form.ts";
import type { Expression } from "../../syntax/tree.ts";
import type { Writer } from "../../syntax/writer.ts";
import { ANYTHING, all, type Pattern, part, type Repetition, test } from "./pattern.ts";
import { matchRepetition } from "./repetition.ts";
import { reorder } from "./unordered.ts";
import { checkSameVariables, isAmong, variablesIn } from "./variables.ts";

/** `(attempt try ... otherwise)`, for a `writer` to use. */
export const ATTEMPT: Form = {
  kind: "form",
  name: "attempt",
  parse({ items, span }, scope) {
    const tries = parseAll(items.slice(1), scope);
    return { kind: "attempt", otherwise: tries.pop() as Expression, tries, span };
  },
};

/** `(backtrack)`, likewise. */
export const BACKTRACK: Form = {
  kind: "form",
  name: "backtrack",
  parse: ({ span }) => ({ kind: "backtrack", span }),
};

/** The pattern for a list, rather than #f, that starts with `items` and goes on with `others`. */
function inOrder(write: Writer, items: readonly Pattern[], others: Pattern): Pattern {
  const select = (selector: Datum, index: number, pattern: Pattern): Pattern =>
    part((list) => write`(${selector} ${list} ${write.quote(index)})`, pattern);
  return all(
    test((list) => list),
    ...items.map((item, index) => select(write`list-ref`, index, item)),
    select(write`list-tail`, items.length, others),
  );
}

/** Writes what follows a successful match, given the variables that are bound by then. */
type Success = (bound: readonly Identifier[]) => Datum;

/** Code that goes on with `succeed` if the variable `value` matches, and otherwise backtracks. */
export function matcher(
  write: Writer,
  pattern: Pattern,
  value: Datum,
  bound: readonly Identifier[],
  succeed: Success,
): Datum {
  const onlyIf = (question: Datum): Datum =>
    write`(if ${question} ${succeed(bound)} (${BACKTRACK}))`;
  /** For a part that is matched apart from the rest: the list of its variables' values, or #f. */
  const apart = (
    patterns: readonly Pattern[],
    subject: Datum,
    names: readonly Identifier[],
  ): Datum => {
    const tries = patterns.map((each) =>
      matcher(write, each, subject, [], () => write`(list ${names})`),
    );
    return write`(${ATTEMPT} ${tries} #f)`;
  };
  /** Binds the variables of `pattern` to the items of `found`, unless that is #f. */
  const unpack = (found: Datum): Datum => {
    const variables = variablesIn(pattern).map((name): Pattern => ({ kind: "variable", name }));
    const unpacked = part(() => found, inOrder(write, variables, ANYTHING));
    return matcher(write, unpacked, value, bound, succeed);
  };
  const repeat = ({ item, fewest, rest, restLength }: Repetition): Datum => {
    const subject = write.fresh();
    const [matchItem, matchRest] = [item, rest].map(
      (each) => write`(lambda (${subject}) ${apart([each], subject, variablesIn(each))})`,
    );
    const counts = [variablesIn(item).length, fewest, restLength ?? false].map(write.quote);
    return unpack(
      write`(${matchRepetition} ${value} ${matchItem as Datum} ${matchRest as Datum} ${counts})`,
    );
  };

  switch (pattern.kind) {
    case "variable":
      if (isAmong(pattern.name, bound)) return onlyIf(write`(equal? ${pattern.name} ${value})`);
      return write`(let ([${pattern.name} ${value}]) ${succeed([...bound, pattern.name])})`;
    case "test":
      return onlyIf(pattern.question(value));
    case "part": {
      const piece = write.fresh();
      const rest = matcher(write, pattern.pattern, piece, bound, succeed);
      return write`(let ([${piece} ${pattern.part(value)}]) ${rest})`;
    }
    case "and":
      return pattern.patterns.reduceRight<Success>(
        (next, each) => (known) => matcher(write, each, value, known, next),
        succeed,
      )(bound);
    case "or":
      checkSameVariables(pattern.patterns);
      return unpack(apart(pattern.patterns, value, variablesIn(pattern)));
    case "not":
      return onlyIf(write`(not ${apart(pattern.patterns, value, [])})`);
    case "repetition":
      return repeat(pattern);
    case "unordered": {
      const subject = write.fresh();
      const tests = [pattern.others, ...pattern.items].map(
        (each) => write`(lambda (${subject}) ${apart([each], subject, [])})`,
      );
      const ordered = inOrder(write, pattern.items, pattern.others);
      const reordered = part(() => write`(${reorder} ${value} ${tests})`, ordered);
      return matcher(write, reordered, value, bound, succeed);
    }
  }
}
