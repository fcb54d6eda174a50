/** What a program's code defines. It is read from tokens, since the program may be unfinished. */
import { isComment, type Token } from "../../racket/syntax/reader/index.ts";

export interface Declarations {
  /** The fields of each structure type. */
  readonly structures: ReadonlyMap<string, readonly string[]>;
  readonly constants: ReadonlySet<string>;
  /** Every name that the code defines, in any way. */
  readonly names: ReadonlySet<string>;
}

/** The definitions at the top level of `text`, which is made of `tokens`. */
export function declarationsIn(text: string, tokens: readonly Token[]): Declarations {
  const structures = new Map<string, readonly string[]>([["posn", ["x", "y"]]]);
  const constants = new Set<string>();
  const names = new Set<string>();
  for (const form of formsOf(text, liveCode(tokens))) {
    const [, keyword, name = "", next = "", ...rest] = form.map((token) => wordOf(text, token));
    if (keyword === "define") {
      if (name !== "(") constants.add(name);
      names.add(name === "(" ? next : name);
    } else if ((keyword === "define-struct" || keyword === "struct") && next === "(") {
      const fields = rest.slice(0, rest.indexOf(")"));
      if (!rest.includes(")") || fields.includes("(")) continue;
      structures.set(name, fields);
      names.add(name);
      for (const field of fields) names.add(`${name}-${field}`);
    }
  }
  return { structures, constants, names };
}

/** The text of `token`, with every bracket as a round one. */
function wordOf(text: string, { kind, start, end }: Token): string {
  if (kind === "open") return "(";
  return kind === "close" ? ")" : text.slice(start, end);
}

/** The tokens of each top-level form. After one that is left open, the margin shows where the next starts. */
function formsOf(text: string, code: readonly Token[]): Token[][] {
  const forms: Token[][] = [];
  let depth = 0;
  for (const token of code) {
    if (token.kind === "open" && text[token.start - 1] === "\n") depth = 0;
    if (depth === 0) forms.push([]);
    forms.at(-1)?.push(token);
    depth = depthAfter(token, depth);
  }
  return forms;
}

/** `tokens` without comments, and without what `#;` comments out. */
function liveCode(tokens: readonly Token[]): Token[] {
  let toSkip = 0;
  let depth = 0;
  return tokens.filter((token) => {
    if (isComment(token)) return false;
    if (token.kind === "datum-comment") {
      if (depth === 0) toSkip++;
      return false;
    }
    if (toSkip === 0) return true;
    depth = depthAfter(token, depth);
    if (depth === 0 && token.kind !== "prefix") toSkip--;
    return false;
  });
}

function depthAfter({ kind }: Token, depth: number): number {
  if (kind === "open") return depth + 1;
  return kind === "close" ? Math.max(0, depth - 1) : depth;
}
