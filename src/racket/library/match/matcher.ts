/** Writes the code that matches a pattern. */
import type { Datum, Identifier } from "../../syntax/datum.ts";
import { parseAll } from "../../syntax/expression.ts";
import type { Form } from "../../syntax/form.ts";
import type { Expression } from "../../syntax/tree.ts";
import type { Writer } from "../../syntax/writer.ts";
import { car, cdr, isPair, itemsOf, type List, listFrom } from "../../values/list.ts";
import { SourceError } from "../../values/problem.ts";
import type { Value } from "../../values/value.ts";
import { anything, procedure } from "../contracts.ts";
import { task } from "../declare.ts";
import { natural } from "../numbers/contracts.ts";
import { ANYTHING, type Pattern, type Repetition } from "./pattern.ts";
import { reorder } from "./unordered.ts";

/** `(attempt try ... otherwise)`, for a `writer` to use. */
export const ATTEMPT: Form = {
  kind: "form",
  name: "attempt",
  parse({ items, span }, scope) {
    const tries = parseAll(items.slice(1), scope);
    return { kind: "attempt", otherwise: tries.pop() as Expression, tries, span };
  },
};

/** `(retreat)`, likewise. */
export const RETREAT: Form = {
  kind: "form",
  name: "retreat",
  parse: ({ span }) => ({ kind: "retreat", span }),
};

/** The variables that `pattern` binds, once each. */
export function variablesIn(pattern: Pattern): Identifier[] {
  const all = (function inside(each: Pattern): Identifier[] {
    switch (each.kind) {
      case "variable":
        return [each.name];
      case "part":
        return inside(each.pattern);
      case "and":
        return each.patterns.flatMap(inside);
      case "or":
        return each.patterns.slice(0, 1).flatMap(inside);
      case "repetition":
        return [each.item, each.rest].flatMap(inside);
      case "unordered":
        return [...each.items, each.others].flatMap(inside);
      default:
        return [];
    }
  })(pattern);
  return all.filter((name, index) => all.findIndex((other) => isSameName(name, other)) === index);
}

function isSameName(a: Identifier, b: Identifier): boolean {
  return a.name === b.name && a.alias === b.alias;
}

function checkSameVariables(alternatives: readonly Pattern[]): void {
  const lists = alternatives.map(variablesIn);
  const stray = lists
    .flat()
    .find((name) => lists.some((names) => !names.some((other) => isSameName(name, other))));
  if (stray) throw new SourceError("match: variable not bound in all or patterns", stray.span);
}

/** The pattern for a list, rather than #f, that starts with `items` and goes on with `others`. */
function inOrder(write: Writer, items: readonly Pattern[], others: Pattern): Pattern {
  const select = (selector: Datum, index: number, pattern: Pattern): Pattern => ({
    kind: "part",
    part: (list) => write`(${selector} ${list} ${write.quote(index)})`,
    pattern,
  });
  return {
    kind: "and",
    patterns: [
      { kind: "test", question: (list) => list },
      ...items.map((item, index) => select(write`list-ref`, index, item)),
      select(write`list-tail`, items.length, others),
    ],
  };
}

/** Writes what follows a successful match, given the variables that are bound by then. */
type Success = (bound: readonly Identifier[]) => Datum;

/** Code that goes on with `succeed` if the variable `value` matches, and otherwise retreats. */
export function matcher(
  write: Writer,
  pattern: Pattern,
  value: Datum,
  bound: readonly Identifier[],
  succeed: Success,
): Datum {
  const onlyIf = (question: Datum): Datum => write`(if ${question} ${succeed(bound)} (${RETREAT}))`;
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
    const unpacked = inOrder(write, variables, ANYTHING);
    return matcher(
      write,
      { kind: "part", part: () => found, pattern: unpacked },
      value,
      bound,
      succeed,
    );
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
      if (bound.some((name) => isSameName(name, pattern.name)))
        return onlyIf(write`(equal? ${pattern.name} ${value})`);
      return write`(let ([${pattern.name} ${value}]) ${succeed([...bound, pattern.name])})`;
    case "test":
      return onlyIf(pattern.question(value));
    case "part": {
      const part = write.fresh();
      return write`(let ([${part} ${pattern.part(value)}]) ${matcher(write, pattern.pattern, part, bound, succeed)})`;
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
      const part = (): Datum => write`(${reorder} ${value} ${tests})`;
      return matcher(write, { kind: "part", part, pattern: ordered }, value, bound, succeed);
    }
  }
}

/**
 * Matches as many items as will leave a matching rest. `matchItem` and `matchRest` give the values
 * of their variables, or #f; so does this, with a list for each of the item's `width` variables.
 */
const matchRepetition = task({
  name: "match",
  params: [anything, procedure, procedure, natural, natural, anything],
  *run(machine, list, matchItem, matchRest, width, fewest, restLength) {
    const tails: Value[] = [list];
    for (let at = list; isPair(at); at = cdr(at)) tails.push(cdr(at));
    const most = tails.length - 1 - (restLength === false ? 0 : (restLength as number));
    const rows: Value[][] = [];
    while (rows.length < most) {
      const row = yield machine.call1(matchItem, car(tails[rows.length] as NonNullable<List>));
      if (row === false) break;
      rows.push(itemsOf(row as List));
    }
    for (; rows.length >= fewest; rows.pop()) {
      const rest = yield machine.call1(matchRest, tails[rows.length] as Value);
      const column = (index: number): Value => listFrom(rows.map((row) => row[index] as Value));
      if (rest !== false)
        return listFrom(
          Array.from({ length: width }, (_, index) => column(index)),
          rest as List,
        );
      if (rows.length === 0) break;
    }
    return false;
  },
});
