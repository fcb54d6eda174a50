/** The names that could be typed at a place. */
import type { Datum } from "../racket/engine/text.ts";
import type { Binding, Scope } from "../racket/engine/tree.ts";
import { writeSymbol } from "../racket/engine/values.ts";
import { homeOf } from "./definitions.ts";
import { itemsOf, namesIn, type Snapshot } from "./snapshot.ts";

export interface Name {
  readonly name: string;
  readonly kind: "function" | "variable" | "keyword" | "structure";
  /** Bound in the form around the place, by a program's file, or by its language or a library. */
  readonly reach: "local" | "own" | "built-in";
}

/** The names in force at `offset`, or else at the top level. There are none within a string or a comment. */
export function namesAt(snapshot: Snapshot, offset?: number): Name[] {
  const { program, tokens } = snapshot;
  if (!program || (offset !== undefined && tokens.isInText(offset))) return [];
  const { scope = program.module.scope, unsure = [] } =
    offset === undefined ? {} : placeAt(snapshot, offset);
  const names = new Map<string, Name>();
  for (const name of unsure) names.set(name, { name, kind: "variable", reach: "local" });
  for (const name of scope.names()) {
    const binding = snapshot.lookup(name, scope);
    if (!binding || binding.kind === "missing" || name.startsWith("#%")) continue;
    const isLocal = binding.kind === "variable" && /local|parameter/.test(binding.place);
    const reach = isLocal ? "local" : homeOf(binding) ? "own" : "built-in";
    names.set(name, { name: writeSymbol(name), kind: kindOf(binding), reach });
  }
  return [...names.values()];
}

/**
 * The scope of the name at `offset`. If there is no name yet, or its form is too unfinished to have a
 * scope, it is that of a form further out, and the names between the two may be in force as well.
 */
function placeAt(snapshot: Snapshot, offset: number): { scope?: Scope; unsure?: string[] } {
  const scopeAt = (start = -1): Scope | undefined =>
    snapshot.startingAt(start).find(({ scope }) => scope)?.scope;
  const atom = snapshot.tokens.atomAt(offset);
  const lists = snapshot.listsAround(offset);
  const headScope = (list: Datum | undefined): Scope | undefined =>
    scopeAt(itemsOf(list)[0]?.span.start);
  const own = scopeAt(atom?.start);
  const inner = own ? undefined : lists.findLast(headScope);
  const isUnsure = ({ span }: Datum): boolean =>
    span.end < (atom?.start ?? offset) && snapshot.startingAt(span.start).length === 0;
  const isBinder = ({ span }: Datum): boolean =>
    span.end < (atom?.start ?? offset) && snapshot.startingAt(span.start)[0]?.role === "binder";
  const isBroken = ({ span }: Datum): boolean =>
    snapshot.mistakes.some(
      (mistake) =>
        mistake.span &&
        mistake.span.start !== atom?.start &&
        span.start <= mistake.span.start &&
        mistake.span.start < span.end,
    );
  const unsure = [
    ...namesIn(lists.slice(0, 1).filter(isBroken)).filter(isUnsure),
    ...namesIn(inner ? [inner] : []).filter(isBinder),
  ];
  return { scope: own ?? headScope(inner), unsure: unsure.map(({ name }) => name) };
}

function kindOf(binding: Binding): Name["kind"] {
  if (binding.kind === "struct") return "structure";
  if (binding.kind === "form") return binding.isVariable ? "variable" : "keyword";
  if (binding.kind !== "variable") return binding.kind === "primitive" ? "function" : "variable";
  const { source, start } = binding.span;
  const isHead = /define\S*\s+\($/.test(source.text.slice(Math.max(0, start - 20), start));
  return isHead || !source.text.startsWith(binding.name, start) ? "function" : "variable";
}
