/** A pattern of `syntax-parse` with the directives after it, and the options that come before it. */
import type { Datum, Identifier, ListDatum } from "../../../syntax/datum.ts";
import { keywordIn } from "../../../syntax/expression.ts";
import { formError, identifierIn, itemsIn, keywordOf } from "../../../syntax/form.ts";
import { isSameBinder, type Scope } from "../../../syntax/scope.ts";
import { writer } from "../../../syntax/writer.ts";
import { SourceError, unsupported } from "../../../values/problem.ts";
import type { Pattern } from "../pattern.ts";
import type { Literals } from "./code-reader.ts";
import { ParseReader } from "./reader.ts";

type Keyworded = readonly [keyword: string, ...operands: Datum[]];

/** How many operands follow each keyword. */
export type Grammar = Readonly<Record<string, number>>;

export const OPTIONS: Grammar = {
  literals: 1,
  "datum-literals": 1,
  context: 1,
  "disable-colon-notation": 0,
  "track-literals": 0,
  "literal-sets": 1,
  conventions: 1,
  "local-conventions": 1,
};

const DIRECTIVES: Grammar = {
  declare: 2,
  with: 2,
  attr: 2,
  when: 1,
  "fail-when": 2,
  "fail-unless": 2,
  do: 1,
  and: 1,
  post: 1,
  cut: 0,
  role: 1,
  undo: 1,
};

const LACKING =
  /^(literal-sets|(local-)?conventions|disable-colon-notation|undo|auto-nested-attributes)$/;

/** The keywords at the start of `items` with their operands, and the items that follow them. */
export function splitKeywords(
  datum: Datum,
  items: readonly Datum[],
  grammar: Grammar,
): [Keyworded[], Datum[]] {
  const found: Keyworded[] = [];
  let at = 0;
  for (let keyword = keywordIn(items[0]); keyword; keyword = keywordIn(items[at])) {
    const count = Object.hasOwn(grammar, keyword) ? (grammar[keyword] as number) : -1;
    if (count === -1) throw formError(datum, "unexpected keyword", items[at]);
    if (LACKING.test(keyword)) throw unsupported(`#:${keyword}`, items[at]?.span);
    if (at + count >= items.length)
      throw formError(datum, "too few arguments for keyword", items[at]);
    found.push([keyword, ...items.slice(at + 1, at + 1 + count)]);
    at += count + 1;
  }
  return [found, items.slice(at)];
}

export function literalsIn(datum: Datum, options: readonly Keyworded[]): Literals {
  const listed = (wanted: string): [Identifier, Identifier][] =>
    options
      .flatMap(([keyword, list]) => (keyword === wanted ? itemsIn(datum, list) : []))
      .map((item) => {
        const [own, meant] = item.kind === "list" ? item.items : [item, item];
        const message = "expected literal entry";
        return [identifierIn(datum, own, message), identifierIn(datum, meant, message)];
      });
  return { byBinding: listed("literals"), bySpelling: listed("datum-literals") };
}

/** Unlike those of `syntax-case`, these literals must be defined somewhere in the module. */
export function checkLiterals({ byBinding }: Literals, scope: Scope): void {
  const { body } = scope.context;
  const check = (): void => {
    for (const [, name] of byBinding) {
      if (scope.forSyntax(-1).lookup(name) || scope.lookup(name) || scope.context.doubted.length)
        continue;
      const message = "literal is unbound in phase 0 (phase 0 relative to the enclosing module)";
      throw new SourceError(`syntax-parse: ${message}`, name.span).withHint(
        "#:datum-literals lists names that need no definition.",
      );
    }
  };
  if (body && !body.isScanned) body.defer(check);
  else check();
}

export interface Clause {
  readonly reader: ParseReader;
  readonly pattern: Pattern;
  /** What the directives ask for, once the pattern has matched. */
  readonly conditions: readonly Pattern[];
  readonly rest: readonly Datum[];
}

/** Reads `head`, a pattern within the form `datum`, and the directives at the start of `items`. */
export function readClause(
  datum: ListDatum,
  scope: Scope,
  [head, ...items]: readonly Datum[],
  literals: Literals,
  isSkimming = false,
): Clause {
  if (!head) throw formError(datum, "expected clause");
  const write = writer(scope, datum);
  const reader = new ParseReader(scope, keywordOf(datum), write, literals, isSkimming);
  const [directives, rest] = splitKeywords(datum, items, DIRECTIVES);
  /** A `#:declare` gives a class to a variable of the nearest pattern before it. */
  const declared = (pattern: Datum, from: number): Datum => {
    const end = directives.findIndex(([keyword], at) => at >= from && keyword === "with");
    return directives
      .slice(from, end === -1 ? undefined : end)
      .filter(([keyword]) => keyword === "declare")
      .reduce((whole, [, name, type]) => {
        const variable = identifierIn(datum, name, "expected identifier");
        const keyword =
          scope.context.surroundings.libraries.find("syntax/parse")?.get("~var") ?? [];
        return replaced(whole, variable, (use) => write`(${keyword} ${use} ${type as Datum})`);
      }, pattern);
  };
  const readDirective = ([keyword, ...operands]: Keyworded, at: number): Pattern | undefined => {
    const [first, second] = operands as [Datum, Datum];
    reader.beginPattern();
    switch (keyword) {
      case "with":
        return reader.parsing(declared(first, at + 1), second);
      case "attr":
        return reader.binding(first, second);
      case "when":
      case "fail-unless":
        return reader.failing(write`(not ${first})`, second);
      case "fail-when":
        return reader.failing(first, second);
      case "do":
        return { kind: "do", code: reader.code(itemsIn(datum, first), true) };
      case "and":
      case "post":
        return reader.read(first);
      default:
        return keyword === "cut" ? { kind: "cut" } : undefined;
    }
  };
  const pattern = reader.read(declared(head, 0));
  const conditions = directives.flatMap((directive, order): Pattern[] => {
    const condition = readDirective(directive, order);
    return condition ? [{ kind: "post", pattern: condition, order }] : [];
  });
  return { reader, pattern, conditions, rest };
}

function replaced(datum: Datum, name: Identifier, by: (use: Datum) => Datum): Datum {
  if (datum.kind === "identifier") return isSameBinder(datum, name) ? by(datum) : datum;
  return datum.items
    ? { ...datum, items: datum.items.map((item) => replaced(item, name, by)) }
    : datum;
}
