/** Reads the parameters of a `lambda`, or of the header of a `define`. */
import { SourceError } from "../../../values/problem.ts";
import type { Datum, Identifier } from "../../datum.ts";
import { keywordIn } from "../../expression.ts";
import { duplicateIn } from "../../scope.ts";

export interface Formal {
  readonly name: Identifier;
  readonly keyword: string | undefined;
  readonly fallback: Datum | undefined;
}

export interface Formals {
  readonly listed: readonly Formal[];
  readonly rest: Identifier | undefined;
}

const NO_FORMAL = "not an identifier, identifier with default, or keyword";
const OF_LAMBDA = {
  item: NO_FORMAL,
  rest: "bad argument sequence",
  twice: "lambda: duplicate argument name",
};

/** How each form words the mistakes that it words in its own way. */
const COMPLAINTS = {
  lambda: OF_LAMBDA,
  λ: OF_LAMBDA,
  define: {
    item: `${NO_FORMAL} for procedure argument`,
    rest: "not an identifier for procedure argument",
    twice: "define: duplicate argument identifier",
  },
} as const;

export function readFormals(who: keyof typeof COMPLAINTS, formals: Datum): Formals {
  const complaints = COMPLAINTS[who];
  const mistake = (message: string, { span }: Datum): SourceError =>
    new SourceError(`${who}: ${message}`, span);
  const { items, tail } = formals.kind === "list" ? formals : { items: [], tail: formals };
  const listed: Formal[] = [];
  for (let at = 0; at < items.length; at++) {
    const first = items[at] as Datum;
    const keyword = keywordIn(first);
    const item = keyword === undefined ? first : items[++at];
    if (!item) throw mistake("missing argument identifier after keyword", first);
    if (keyword !== undefined && listed.some((earlier) => earlier.keyword === keyword))
      throw mistake("duplicate keyword for argument", first);
    const [name, fallback] = item.kind === "list" && item.items.length === 2 ? item.items : [item];
    if (name?.kind !== "identifier") throw mistake(complaints.item, item);
    const isLate = listed.some((earlier) => earlier.fallback && earlier.keyword === undefined);
    if (isLate && !fallback && keyword === undefined)
      throw mistake("default-value expression missing", item);
    listed.push({ name, keyword, fallback });
  }
  if (tail && tail.kind !== "identifier") throw mistake(complaints.rest, tail);
  const repeated = duplicateIn([...listed.map(({ name }) => name), ...(tail ? [tail] : [])]);
  if (repeated) throw new SourceError(complaints.twice, repeated.span);
  return { listed, rest: tail };
}
