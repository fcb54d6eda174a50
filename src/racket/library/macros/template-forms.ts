/** `syntax` and its relatives. */
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import { form, keywordOf, operandsOf } from "../../syntax/form.ts";
import { auxiliary } from "../../syntax/forms/racket/conditionals.ts";
import type { Scope } from "../../syntax/scope.ts";
import { writer } from "../../syntax/writer.ts";
import { SourceError } from "../../values/problem.ts";
import { anything } from "../contracts.ts";
import { type Export, primitive } from "../declare.ts";
import { closed } from "./expansion.ts";
import { asPatternVariable } from "./pattern.ts";
import { listLike, Syntax, syntax } from "./syntax-object.ts";
import { fillIn, type Template } from "./template.ts";

const NESTING: ReadonlyMap<string | undefined, number> = new Map([
  ["quasisyntax", 1],
  ["unsyntax", -1],
  ["unsyntax-splicing", -1],
]);

class TemplateReader {
  /** An expression for each hole. */
  readonly holes: Datum[] = [];
  /** For each ellipsis around the part that is being read, the holes that it goes through. */
  private readonly ellipses: number[][] = [];
  private isEscaped = false;

  constructor(
    private readonly scope: Scope,
    private readonly who: string,
    /** How many quasisyntaxes are around the part that is being read. */
    private level: number,
  ) {}

  read(datum: Datum): Template {
    if (datum.kind === "list") return this.readList(datum);
    if (datum.kind === "literal" && datum.items)
      return { kind: "vector", parts: this.readItems(datum.items), datum: this.shell(datum) };
    if (this.keyword(datum) === "...") throw this.error("misplaced ellipsis in template", datum);
    const variable = asPatternVariable(this.scope.lookup(datum));
    if (!variable) return { kind: "constant", datum: closed(datum, this.scope) };
    this.scope.use(datum);
    const { length } = this.ellipses;
    if (variable.depth > length) {
      const lack = length === 0 ? "missing ellipsis with" : "too few ellipses for";
      throw this.error(`${lack} pattern variable in template`, datum);
    }
    const hole = this.holes.push(variable.value) - 1;
    // A variable of depth n is iterated by the n innermost ellipses. Any outer ones repeat it whole.
    for (const holes of this.ellipses.slice(length - variable.depth)) holes.push(hole);
    return { kind: "variable", hole, datum };
  }

  private readList(list: ListDatum): Template {
    const { items, tail } = list;
    const [head, first, second] = items;
    const keyword = this.keyword(head);
    if (keyword === "..." && first && !second) {
      this.isEscaped = true;
      const template = this.read(first);
      this.isEscaped = false;
      return template;
    }
    if (keyword === "~?" && first)
      return { kind: "either", part: this.read(first), otherwise: second && this.read(second) };
    if (keyword === "~@") {
      const part = this.read(listLike(list, items.slice(1), tail));
      return {
        kind: "splice",
        part,
        datum: list,
        complaint: "syntax: splicing template did not produce a syntax list",
      };
    }
    const step = this.stepAt(items, 0);
    if (step === -1 && this.level === 1) return this.readUnquoted(list);
    this.level += step;
    // The reader sees (a . #,b) as (a unsyntax b).
    const end = items.length > 2 && this.stepAt(items, items.length - 2) ? -2 : items.length;
    const parts = this.readItems(items.slice(0, end));
    const rest = end < 0 ? listLike(list, items.slice(end)) : tail;
    const template: Template = {
      kind: "list",
      parts,
      tail: rest && this.read(rest),
      datum: this.shell(list),
    };
    this.level -= step;
    return template;
  }

  /** How the level changes for the last of `items`, if the one before it, at `at`, quotes it. */
  private stepAt(items: readonly Datum[], at: number): number {
    if (this.level === 0 || items.length !== at + 2) return 0;
    return NESTING.get(this.scope.builtInName(items[at])) ?? 0;
  }

  private readUnquoted(list: ListDatum): Template {
    const [head, expression] = list.items as [Datum, Datum];
    const hole = this.holes.push(expression) - 1;
    const part: Template = { kind: "unquoted", hole, datum: this.shell(list) };
    if (this.scope.means(head, "unsyntax")) return part;
    return {
      kind: "splice",
      part,
      datum: list,
      complaint: "unsyntax-splicing: contract violation\n  expected: list?",
    };
  }

  private readItems(items: readonly Datum[]): Template[] {
    const parts: Template[] = [];
    for (let at = 0; at < items.length; at++) {
      const datum = items[at] as Datum;
      const repeats: number[][] = [];
      for (; this.keyword(items[at + 1]) === "..."; at++) repeats.push([]);
      this.ellipses.push(...repeats);
      let part = this.read(datum);
      for (const _ of repeats) {
        const holes = this.ellipses.pop() as number[];
        if (holes.length === 0) {
          const hasAny = part.kind === "repetition" || this.hasVariable(datum);
          throw this.error(
            hasAny
              ? "too many ellipses in template"
              : "no pattern variables before ellipsis in template",
            datum,
          );
        }
        part = { kind: "repetition", part, holes, datum };
      }
      parts.push(part);
    }
    return parts;
  }

  private hasVariable(datum: Datum): boolean {
    if (datum.kind === "list") return datum.items.some((item) => this.hasVariable(item));
    return asPatternVariable(this.scope.lookup(datum)) !== undefined;
  }

  private keyword(datum: Datum | undefined): string | undefined {
    return this.isEscaped ? undefined : this.scope.builtInName(datum);
  }

  /** The place and the scopes of `datum`, with nothing inside. */
  private shell(datum: Datum): Datum {
    return closed(listLike(datum, []), this.scope);
  }

  private error(message: string, { span }: Datum): SourceError {
    return new SourceError(`${this.who}: ${message}`, span);
  }
}

function templateForm(name: string, doc: string, example: string): Export {
  const isPlaced = name.endsWith("/loc");
  return form({
    name,
    in: "racket/base",
    doc,
    example: [`(syntax->datum (with-syntax ([(x ...) '(1 2)]) ${example}))`, "'(+ 1 2)"],
    rewrite(datum, scope) {
      const operands = operandsOf(datum, isPlaced ? 2 : 1, isPlaced ? 2 : 1);
      const reader = new TemplateReader(scope, keywordOf(datum), name.startsWith("quasi") ? 1 : 0);
      const template = reader.read(operands.pop() as Datum);
      const fill = primitive({
        name,
        params: isPlaced ? [syntax] : [],
        rest: anything,
        run(...given: unknown[]) {
          const [filled] = fillIn(template, given.at(-1) as never) as [Datum];
          // `syntax/loc` does not change the location of syntax that came from a pattern variable.
          const isMoved = isPlaced && template.kind !== "variable" && template.kind !== "unquoted";
          return new Syntax(isMoved ? { ...filled, span: (given[0] as Datum).span } : filled);
        },
      });
      return writer(scope, datum)`(${fill} ${operands} ${reader.holes})`;
    },
  });
}

function keyword(name: string, doc: string, template: string, complaint: string): Export {
  const example = [`(syntax->datum #\`${template})`, "'(1 2)"] as const;
  return form({ name, in: "racket/base", doc, example, ...auxiliary(complaint) });
}

export const templateForms = (): Export[] => [
  templateForm(
    "syntax",
    "Syntax made from a template, usually written with #' before it.",
    "#'(+ x ...)",
  ),
  templateForm(
    "quasisyntax",
    "Like syntax, written with #`, but the parts after #, are evaluated.",
    "#`(#,'+ x ...)",
  ),
  templateForm(
    "syntax/loc",
    "Like syntax, with the place of other syntax.",
    "(syntax/loc #'here (+ x ...))",
  ),
  templateForm(
    "quasisyntax/loc",
    "Like quasisyntax, with the place of other syntax.",
    "(quasisyntax/loc #'here (#,'+ x ...))",
  ),
  form({
    name: "quote-syntax",
    in: "racket/base",
    doc: "What follows as syntax, with no pattern variables filled in.",
    example: ["(syntax->datum (quote-syntax (a ...)))", "'(a ...)"],
    parse: (datum, scope) => ({
      kind: "quoted",
      value: new Syntax(closed(operandsOf(datum, 1, 2)[0] as Datum, scope)),
      span: datum.span,
    }),
  }),
  keyword(
    "unsyntax",
    "Within a quasisyntax, and written #, : the value of an expression.",
    "(1 #,(+ 1 1))",
    "illegal outside of quasisyntax",
  ),
  keyword(
    "unsyntax-splicing",
    "Within a quasisyntax, and written #,@ : the items of a list.",
    "(#,@(list 1 2))",
    "illegal outside of quasisyntax",
  ),
  keyword(
    "~@",
    "In a template, puts the items that follow it into the list around it.",
    "((~@ 1 2))",
    "not allowed as an expression",
  ),
  keyword(
    "~?",
    "In a template, the first part if its variables matched anything, and otherwise the second.",
    "(1 (~? 2 3))",
    "not allowed as an expression",
  ),
];
