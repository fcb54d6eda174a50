/** What a program's code defines. */
import type { Form } from "../forms.ts";

export interface Declarations {
  /** The fields of each structure type. */
  readonly structures: ReadonlyMap<string, readonly string[]>;
  /** The text of each constant's value, without its spaces. */
  readonly constants: ReadonlyMap<string, string>;
  /** Every name that the code defines, in any way. */
  readonly names: ReadonlySet<string>;
}

export function declarationsIn(forms: readonly Form[]): Declarations {
  const structures = new Map<string, readonly string[]>([["posn", ["x", "y"]]]);
  const constants = new Map<string, string>();
  const names = new Set<string>();
  for (const { words } of forms.filter(({ isLive }) => isLive)) {
    const [, keyword, name = "", next = "", ...rest] = words;
    if (keyword === "define") {
      if (name !== "(") constants.set(name, words.slice(3, -1).join(""));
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
