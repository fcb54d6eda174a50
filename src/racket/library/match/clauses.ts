/** Writes the code that tries the clauses of a `match` in turn. */
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import { keywordIn } from "../../syntax/expression.ts";
import { formError, identifierIn, keywordOf, operandsOf } from "../../syntax/form.ts";
import type { Scope } from "../../syntax/scope.ts";
import { type Writer, writer } from "../../syntax/writer.ts";
import { RacketError, SourceError, says } from "../../values/problem.ts";
import { nameOf, symbolNamed } from "../../values/text.ts";
import { anything, symbol } from "../contracts.ts";
import { primitive } from "../declare.ts";
import { ATTEMPT, matcher, RETREAT } from "./matcher.ts";
import { all, part } from "./pattern.ts";
import { PatternReader } from "./reader.ts";

export interface MatchClause {
  /** One for each subject. */
  readonly patterns: readonly Datum[];
  /** It may start with `#:when question`. */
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

function writeAnswer(
  write: Writer,
  origin: ListDatum,
  body: readonly Datum[],
  blamed?: Datum,
): Datum {
  const isGuarded = keywordIn(body[0]) === "when" && body.length > 1;
  const answer = body.slice(isGuarded ? 2 : 0);
  if (answer.length === 0) {
    const place = `on the right-hand side${isGuarded ? " after #:when clause" : ""}`;
    throw formError(origin, `expected at least one expression ${place}`, blamed);
  }
  const code = write`(let () ${answer})`;
  return isGuarded ? write`(if ${body[1] as Datum} ${code} (${RETREAT}))` : code;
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
    const answer = writeAnswer(write, origin, body, patterns[0]);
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
    const named = write`(let/ec leave
      (let ([${escapeIn(escaping) as Datum} (lambda () (call-with-values others leave))])
        ${escaping.body.slice(1)}))`;
    return write`(let ([others (lambda () ${writeClauses(untried.slice(at + 1))})])
      (${ATTEMPT} ${tries} ${writeTry(escaping, [named])} (others)))`;
  }

  const bindings = subjects.map((subject, index) => write`[${values[index] as Datum} ${subject}]`);
  return write`(let (${bindings}) ${writeClauses(clauses)})`;
}
