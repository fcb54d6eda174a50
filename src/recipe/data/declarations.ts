/** What a program's code defines. It is read from tokens, since the program may be unfinished. */
import { isComment, type Token } from "../../racket/syntax/reader/index.ts";

export interface Declarations {
  /** The fields of each structure type. */
  readonly structures: ReadonlyMap<string, readonly string[]>;
  readonly constants: ReadonlySet<string>;
  /** Every name that the code defines, in any way. */
  readonly names: ReadonlySet<string>;
}

export function declarationsIn(text: string, tokens: readonly Token[]): Declarations {
  const code = liveCode(tokens);
  const nameAt = (at: number): string | undefined => {
    const token = code[at];
    return token?.kind === "atom" ? text.slice(token.start, token.end) : undefined;
  };
  const structures = new Map<string, readonly string[]>([["posn", ["x", "y"]]]);
  const constants = new Set<string>();
  const names = new Set<string>();
  for (const [at, { kind }] of code.entries()) {
    const keyword = kind === "open" ? nameAt(at + 1) : undefined;
    const name = nameAt(at + 2);
    if (keyword === "define") {
      names.add(name ?? nameAt(at + 3) ?? "");
      if (name !== undefined) constants.add(name);
    } else if ((keyword === "define-struct" || keyword === "struct") && name !== undefined) {
      const fields: string[] = [];
      for (let field = nameAt(at + 4); field; field = nameAt(at + 4 + fields.length))
        fields.push(field);
      if (code[at + 3]?.kind !== "open" || code[at + 4 + fields.length]?.kind !== "close") continue;
      structures.set(name, fields);
      names.add(name);
      for (const field of fields) names.add(`${name}-${field}`);
    }
  }
  return { structures, constants, names };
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
    if (token.kind === "open") depth++;
    if (token.kind === "close" && depth > 0) depth--;
    if (depth === 0 && token.kind !== "prefix") toSkip--;
    return false;
  });
}
