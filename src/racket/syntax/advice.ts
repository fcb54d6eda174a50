/** Hints for a name that is not defined. */

import { distance } from "fastest-levenshtein";
import { positionOf } from "../values/span.ts";
import type { Binding } from "./binding.ts";
import { isLevel, LEVEL_TITLES } from "./level.ts";
import type { Scope } from "./scope.ts";

export function adviseUnbound(name: string, scope: Scope): string | undefined {
  if (/[“”‘’]/.test(name)) {
    return "It has a curly quote, as pasted text often does. Retype it as a straight \" or '.";
  }
  const own = nearestTo(name, scope.names());
  const isOnlyCase = own?.toLowerCase() === name.toLowerCase();
  const home = isOnlyCase ? undefined : adviseHome(name, scope);
  return home ?? (own && `Did you mean ${own}?`);
}

/** For a name that is defined again. It meant `own` in this module, or came from `library`. */
export function adviseClash(
  name: string,
  own: Binding | undefined,
  library: string | undefined,
): string | undefined {
  if (library) return `${library} already provides ${name}. Choose another name.`;
  if (own?.kind === "form" && own.isVariable)
    return `A define-struct has defined ${name}, as a signature for its structures.`;
  const first = own?.kind === "struct" ? own.type : own;
  if (first?.kind !== "variable") return undefined;
  return `${name} is first defined on line ${positionOf(first.span).line}.`;
}

function adviseHome(name: string, { context }: Scope): string | undefined {
  const homes = context.surroundings.libraries.homesOf(name);
  const level = homes.find(isLevel);
  if (level && context.level) return `${name} comes with the level ${LEVEL_TITLES[level]}.`;
  const library = homes.find((home) => !isLevel(home));
  if (library === "racket/base") return `${name} is part of #lang racket, not of this level.`;
  return library && `(require ${library}) provides ${name}.`;
}

/** The first of `names` that is closest to `name`, if a slip of the fingers could explain it. */
function nearestTo(name: string, names: readonly string[]): string | undefined {
  let best: string | undefined;
  let tooFar = Math.min(3, Math.ceil(name.length / 3));
  for (const candidate of names) {
    const edits = distance(name.toLowerCase(), candidate.toLowerCase());
    const apart = edits === 2 && sortedLetters(name) === sortedLetters(candidate) ? 1 : edits;
    if (apart < tooFar) [best, tooFar] = [candidate, apart];
  }
  return best;
}

function sortedLetters(name: string): string {
  return [...name].sort().join("");
}
