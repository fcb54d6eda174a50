/** What a name means, for hovering over it, and how it is called, for typing its arguments. */
import type { Entry } from "../racket/engine/index.ts";
import { expressionsAfter, openerAround, type Span, Tokens } from "../racket/engine/text.ts";
import type { Binding, StructName } from "../racket/engine/tree.ts";
import type { Primitive } from "../racket/engine/values.ts";
import { definitionOf, homeOf, originalOf, structureOf } from "./definitions.ts";
import type { Snapshot } from "./snapshot.ts";

export interface Explanation {
  /** How it is called, or the line that defines it. */
  readonly usage: string;
  /** If it is a function, the parts of `usage` after its name. "..." repeats the one before. */
  readonly parameters?: readonly string[];
  /** The reference's sentence, or the comments above the student's own definition. */
  readonly doc: string;
  readonly example?: Entry["example"];
  readonly definition?: Span;
}

export interface Signature extends Explanation {
  /** Where in `usage` each parameter is. */
  readonly extents: readonly [start: number, end: number][];
  /** The number of the one that is being typed, unless there are too many arguments. */
  readonly active: number | undefined;
}

const MOST_COMMENT_LINES = 8;
const LONGEST_USAGE = 200;

/** What `name` means, where it is written at `offset` or else at the top level. */
export function explain(
  snapshot: Snapshot,
  name: string,
  offset?: number,
): Explanation | undefined {
  const binding = offset === undefined ? snapshot.lookup(name) : snapshot.at(offset)?.binding;
  if (!binding) return undefined;
  const home = homeOf(binding);
  if (!home) return explainBuiltIn(name, binding);
  const definition = definitionOf(binding);
  const own = originalOf(binding);
  if (own.kind === "variable" && own.place === "parameter")
    return { usage: name, doc: "A parameter.", definition };
  const { line, comments } = linesAt(home);
  const struct = structureOf(own);
  const parameters = struct ? structureParameters(struct, own) : writtenParameters(home);
  const usage = parameters ? called(name, parameters) : { usage: line };
  return { ...usage, doc: struct && parameters ? `From ${line}` : comments, definition };
}

/** The call that `offset` is directly within, if the parameters of its function are known. */
export function signatureAt(snapshot: Snapshot, offset: number): Signature | undefined {
  const { tokens } = snapshot;
  const opener = openerAround(tokens, offset);
  if (opener === undefined) return undefined;
  const [head, ...operands] = expressionsAfter(tokens, opener, offset);
  if (!head || head.end >= offset || snapshot.at(head.start)?.role !== "use") return undefined;
  const name = tokens.textOf(head);
  const explanation = explain(snapshot, name, head.start);
  if (!explanation?.parameters) return undefined;
  const { parameters } = explanation;
  let end = `(${name}`.length;
  const extents = parameters.map(({ length }): [number, number] => {
    end += 1 + length;
    return [end - length, end];
  });
  const position = operands.filter((operand) => operand.end < offset).length;
  const repeated = parameters.indexOf("...") - 1;
  const active = repeated >= 0 ? Math.min(position, repeated) : position;
  return { ...explanation, extents, active: active < extents.length ? active : undefined };
}

function called(name: string, parameters: string[]): Pick<Explanation, "usage" | "parameters"> {
  return { usage: `(${[name, ...parameters].join(" ")})`, parameters };
}

function explainBuiltIn(name: string, binding: Binding): Explanation | undefined {
  const { doc, example } = binding as Partial<Entry>;
  if (doc === undefined) return undefined;
  const usage = binding.kind === "primitive" ? called(name, contractsOf(binding)) : { usage: name };
  return { ...usage, doc, example };
}

/** "number", "[number]" for one that is optional, and "..." for more of the same. */
function contractsOf({ params, optional = [], rest }: Primitive): string[] {
  const word = ({ name }: { readonly name: string }): string => name.replace(/\?$|\/c$/, "");
  const more = rest ? [word(rest), "..."] : [];
  return [...params.map(word), ...optional.map((each) => `[${word(each)}]`), ...more];
}

function structureParameters(struct: StructName, binding: Binding): string[] | undefined {
  const fieldsOf = ({ parent, fields }: StructName): string[] => [
    ...(parent ? fieldsOf(parent) : []),
    ...fields.map(({ name }) => name),
  ];
  if (binding === struct.make || (binding.kind === "struct" && binding.constructs))
    return fieldsOf(struct);
  if (binding === struct.test) return ["any"];
  const field = struct.fields.find(({ get, set }) => binding === get || binding === set);
  return field && (binding === field.get ? [struct.name] : [struct.name, field.name]);
}

/** The parameters in `(define (name ...) ...)` or `(define name (lambda (...) ...))`. */
function writtenParameters({ source, start }: Span): string[] | undefined {
  const tokens = new Tokens(source.text);
  const index = tokens.indexAt(start);
  const text = (at: number): string =>
    tokens.textOf(tokens.at(index + at) ?? { start, end: start });
  const isOpen = (at: number): boolean => tokens.at(index + at)?.kind === "open";
  const inHeader = isOpen(-1) && text(-2).startsWith("define");
  const inLambda = isOpen(1) && /^(lambda|λ)$/.test(text(2)) && isOpen(3);
  if (!inHeader && !inLambda) return undefined;
  const parts = expressionsAfter(tokens, inHeader ? index : index + 3).map((part) =>
    tokens.textOf(part).replace(/\s+/g, " "),
  );
  const dot = parts.indexOf(".");
  return dot < 0 ? parts : [...parts.toSpliced(dot, 1), "..."];
}

/** The line that `span` is on, and the comments above it. */
function linesAt({ source: { text }, start }: Span): { line: string; comments: string } {
  const end = text.indexOf("\n", start);
  const lines = text.slice(0, end < 0 ? undefined : end).split("\n");
  const line = lines.pop() as string;
  // Courses put a function's tests either below it, or between it and its purpose.
  const boundary = /^\s/.test(line) ? /^\s*[^\s;]|^\s*$/ : /^\s*($|\(define|#)/;
  const above = lines.slice(lines.findLastIndex((each) => boundary.test(each)) + 1);
  const comments = above.filter((each) => /^\s*;/.test(each)).slice(-MOST_COMMENT_LINES);
  return {
    line: line.trim().slice(0, LONGEST_USAGE),
    comments: comments.map((each) => each.replace(/^\s*;+ ?/, "")).join("\n"),
  };
}
