/** Writes the code that tries the clauses of a `match` in turn. */
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import { keywordIn } from "../../syntax/expression.ts";
import { formError, identifierIn, itemsIn, keywordOf, operandsOf } from "../../syntax/form.ts";
import type { Scope } from "../../syntax/scope.ts";
import { type Writer, writer } from "../../syntax/writer.ts";
import { RacketError, SourceError, says } from "../../values/problem.ts";
import { nameOf, symbolNamed } from "../../values/text.ts";
import { anything, symbol } from "../contracts.ts";
import { primitive } from "../declare.ts";
import { ATTEMPT, BACKTRACK, matcher } from "./matcher.ts";
import { all, part } from "./pattern.ts";
import { PatternReader } from "./reader.ts";

export interface MatchClause {
  /** One for each subject. */
  readonly patterns: readonly Datum[];
  /** It may start with options: `#:when question` and `#:do [form ...]`. */
  readonly body: readonly Datum[];
}

const noMatch = primitive({
  name: "match",
  params: [symbol, anything],
  run(who, value): never {
    throw new RacketError(says`${nameOf(who)}: no matching clause for ${value}`, "exn:misc:match");
  },
});

/** The name that a clause's `(=> name)` gives to a function that goes on with the next clauses. */
function escapeIn({ body: [first] }: MatchClause): Datum | undefined {
  if (first?.kind !== "list" || keywordOf(first) !== "=>") return undefined;
  return identifierIn(first, operandsOf(first, 1, 1)[0]);
}

/** The code for `body`, which does `giveUp` if one of its `#:when` questions is false. */
function writeAnswer(
  write: Writer,
  origin: ListDatum,
  body: readonly Datum[],
  giveUp: Datum,
  blamed: Datum | undefined,
  after = "",
): Datum {
  const [first, operand, ...rest] = body;
  const option = keywordIn(first);
  const answer = (): Datum =>
    writeAnswer(write, origin, rest, giveUp, blamed, ` after #:${option} option`);
  if (option === "when") {
    if (!operand) throw formError(origin, "expected a cond-expr after #:when", blamed);
    return write`(if ${operand} ${answer()} ${giveUp})`;
  }
  if (option === "do") {
    const message = "expected a sequence of do-bodys after #:do";
    return write`(let () ${itemsIn(origin, operand, message)} ${answer()})`;
  }
  if (first) return write`(let () ${body})`;
  throw formError(
    origin,
    `expected at least one expression for the match clause body${after}`,
    blamed,
  );
}

/** Code that runs the first of `clauses` to match `subjects`. `origin` is the form being rewritten. */
export function writeMatch(
  origin: ListDatum,
  scope: Scope,
  subjects: readonly Datum[],
  clauses: readonly MatchClause[],
): Datum {
  const write = writer(scope, origin);
  const who = keywordOf(origin);
  const reader = new PatternReader(scope, write, who);
  const values = subjects.map(() => write.fresh());

  function writeTry({ patterns }: MatchClause, body: readonly Datum[]): Datum {
    if (patterns.length !== subjects.length) {
      const counts = `expected ${subjects.length} and got ${patterns.length}`;
      const { span } = patterns[0] ?? origin;
      throw new SourceError(`match: wrong number of match clauses, ${counts}`, span);
    }
    const answer = writeAnswer(write, origin, body, write`(${BACKTRACK})`, patterns[0]);
    const parts = patterns.map((each, index) =>
      part(() => values[index] as Datum, reader.read(each)),
    );
    return matcher(write, all(...parts), origin, [], () => answer);
  }

  function writeClauses(untried: readonly MatchClause[]): Datum {
    const at = untried.findIndex(escapeIn);
    const escaping = untried[at];
    const tries = (escaping ? untried.slice(0, at) : untried).map((each) =>
      writeTry(each, each.body),
    );
    if (!escaping) {
      const unmatched = values.length === 1 ? values : write`(list ${values})`;
      return write`(${ATTEMPT} ${tries} (${noMatch} ${write.quote(symbolNamed(who))} ${unmatched}))`;
    }
    const name = escapeIn(escaping) as Datum;
    const answer = writeAnswer(
      write,
      origin,
      escaping.body.slice(1),
      write`(${name})`,
      escaping.patterns[0],
    );
    const named = write`(let/ec leave
      (let ([${name} (lambda () (call-with-values others leave))])
        ${answer}))`;
    return write`(let ([others (lambda () ${writeClauses(untried.slice(at + 1))})])
      (${ATTEMPT} ${tries} ${writeTry(escaping, [named])} (others)))`;
  }

  const bindings = subjects.map((subject, index) => write`[${values[index] as Datum} ${subject}]`);
  return write`(let (${bindings}) ${writeClauses(clauses)})`;
}
