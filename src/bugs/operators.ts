/**
 * The mutation operators: what one expression can be turned into. They are slips that people make,
 * and that a test of each case and each boundary finds.
 */

import { type Span, textOf, tokenAt } from "../racket/engine/text.ts";
import type {
  Call,
  Expression,
  Quoted,
  Reference,
  Scope,
  Statement,
} from "../racket/engine/tree.ts";
import { add, isNumber, Str, symbolNamed, type Value, VOID } from "../racket/engine/values.ts";

export type Node = Expression | Statement;

/** What to put in an expression's place, as a tree and as text. */
export interface Rewrite {
  readonly node: Expression;
  readonly text: string;
  readonly isBoundary?: boolean;
}

function bothWays(pairs: string): [string, string][] {
  return pairs.split(/,\s*/).flatMap((pair): [string, string][] => {
    const [one, other] = pair.split(" ") as [string, string];
    return [
      [one, other],
      [other, one],
    ];
  });
}

const OPPOSITES = new Map([
  ...bothWays(`+ -, add1 sub1, min max, argmin argmax, quotient remainder, floor ceiling, < >,
    <= >=, string<? string>?, string<=? string>=?, even? odd?, positive? negative?, sin cos,
    andmap ormap, foldl foldr, beside above, string-upcase string-downcase`),
  ["*", "+"],
  ["/", "*"],
  ["modulo", "quotient"],
]);

const BOUNDARIES = new Map(bothWays("< <=, > >=, string<? string<=?, string>? string>=?"));

/** The ends of the names of fields that are easily mixed up. */
const SIBLINGS = new Map(bothWays("x y, left right, width height"));

/** Functions whose call can be forgotten, in favor of any of its operands or of the last. */
const KEEPS_ANY = /^([-+*]|min|max|append|string-append|beside|above|overlay)$/;
const KEEPS_LAST = /^(cons|abs|sqr|sqrt|add1|sub1|not|reverse|filter|remove.*|place-image|rotate)$/;
const ORDER_MATTERS = /^([-/]|expt|append|string-append|beside|above|overlay|make-posn)$/;
const COMPARES = /^([<>]?=|[<>]|.*[<=>]\?|eqv?\?|equal\?)$/;

/** The rewrites of `node`, which is a part of `parent`. Only what its author wrote has any. */
export function rewritesOf(node: Node, parent: Node, scope: Scope): Rewrite[] {
  if (node.kind === "quoted") return isQuestion(node, parent) ? [] : ofLiteral(node, parent);
  if (node.kind === "reference" && node.isAuthors) {
    return isQuestion(node, parent) ? settled(node.span) : ofName(node, scope);
  }
  if (node.kind === "set!" && /^.set!\s/.test(textOf(node.span))) return [skipped(node.span)];
  if (node.kind === "and" || node.kind === "or") {
    const isWritten = textOf(node.span).startsWith(node.kind, 1);
    return isWritten && isQuestion(node, parent) ? settled(node.span) : [];
  }
  return node.kind === "call" && isWrittenCall(node) ? ofCall(node, parent) : [];
}

/** The name that `node` calls, or "". */
export function calleeOf(node: Node): string {
  return node.kind === "call" && node.callee.kind === "reference" ? node.callee.target.name : "";
}

/** A form such as `match` writes calls too, and gives them its own span. */
function isWrittenCall({ span, callee }: Call): boolean {
  return callee.span.start > span.start && callee.span.end < span.end && !startsWithAtom(span);
}

function startsWithAtom({ source, start }: Span): boolean {
  return tokenAt(source.text, start).kind === "atom";
}

function isQuestion(node: Expression, parent: Node): boolean {
  if (parent.kind === "cond") return parent.clauses.some(({ question }) => question === node);
  return parent.kind === "if" && parent.question === node;
}

function literal(value: Value, text: string, span: Span): Rewrite {
  return { node: { kind: "quoted", value, span }, text };
}

function settled(span: Span): Rewrite[] {
  return [literal(true, "#true", span), literal(false, "#false", span)];
}

function skipped(span: Span): Rewrite {
  return literal(VOID, "(void)", span);
}

/** What is compared is left to the comparison's own changes, which ask for fewer tests. */
function ofLiteral(node: Quoted, parent: Node): Rewrite[] {
  const { value, span } = node;
  const text = textOf(span);
  if (COMPARES.test(calleeOf(parent))) return [];
  if (typeof value === "symbol")
    return text.startsWith("'") ? [literal(symbolNamed("other"), "'other", span)] : [];
  if (value instanceof Str && text.startsWith('"')) {
    const other = value.text === "" ? "?" : "";
    return [literal(new Str(other, false), `"${other}"`, span)];
  }
  if (!startsWithAtom(span)) return [];
  if (typeof value === "boolean" && text.startsWith("#")) return [flipped(value, span)];
  if (!isNumber(value) || !/^[-+#.\d]/.test(text)) return [];
  const next = add(value, 1);
  return [literal(next, typeof next === "number" ? `${next}` : `(+ ${text} 1)`, span)];
}

function flipped(value: boolean, span: Span): Rewrite {
  return literal(!value, `#${!value}`, span);
}

function ofName({ target, span }: Reference, scope: Scope): Rewrite[] {
  if (target.kind === "constant")
    return typeof target.value === "boolean" ? [flipped(target.value, span)] : [];
  const named = (name: string | undefined, isBoundary = false): Rewrite[] => {
    const other = name === undefined ? name : scope.lookup({ kind: "identifier", name, span });
    if (other?.kind !== target.kind) return [];
    return [{ node: { kind: "reference", target: other, span }, text: name as string, isBoundary }];
  };
  const [, structure, field = ""] = /^(.+)-(\w+)$/.exec(target.name) ?? [];
  const isSelector = SIBLINGS.has(field) && named(`${structure}?`).length > 0;
  if (isSelector) return named(`${structure}-${SIBLINGS.get(field)}`);
  if (target.kind === "variable") return [];
  return [...named(OPPOSITES.get(target.name)), ...named(BOUNDARIES.get(target.name), true)];
}

function ofCall(call: Call, parent: Node): Rewrite[] {
  const { callee, args, span } = call;
  const name = calleeOf(call);
  if (name.endsWith("!")) return [skipped(span)];
  const asks = isQuestion(call, parent) || COMPARES.test(name) || name.endsWith("?");
  const rewrites = asks ? settled(span) : [];
  if (callee.kind !== "reference" || callee.target.kind !== "primitive") return rewrites;
  const kept = KEEPS_ANY.test(name) ? args : KEEPS_LAST.test(name) ? args.slice(-1) : [];
  rewrites.push(...kept.map((node) => ({ node, text: textOf(node.span) })));
  const [first, second, third] = args;
  if (ORDER_MATTERS.test(name) && first && second && !third) {
    const text = `(${[callee, second, first].map((part) => textOf(part.span)).join(" ")})`;
    rewrites.push({ node: { ...call, args: [second, first] }, text });
  }
  if (name === "rest" || name === "cdr") rewrites.push(literal(null, "'()", span));
  return rewrites;
}
