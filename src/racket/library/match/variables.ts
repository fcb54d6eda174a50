/** The variables that patterns bind. */

import type { Identifier } from "../../syntax/datum.ts";
import { isSameBinder } from "../../syntax/scope.ts";
import { SourceError } from "../../values/problem.ts";
import type { Pattern } from "./pattern.ts";

function mentionsIn(pattern: Pattern): Identifier[] {
  switch (pattern.kind) {
    case "variable":
      return [pattern.name];
    case "part":
      return mentionsIn(pattern.pattern);
    case "and":
      return pattern.patterns.flatMap(mentionsIn);
    case "or":
      return pattern.patterns.slice(0, 1).flatMap(mentionsIn);
    case "repetition":
      return [pattern.item, pattern.rest].flatMap(mentionsIn);
    case "unordered":
      return [...pattern.items, pattern.others].flatMap(mentionsIn);
    default:
      return [];
  }
}

export function isAmong(name: Identifier, names: readonly Identifier[]): boolean {
  return names.some((other) => isSameBinder(other, name));
}

/** The variables that `pattern` binds, once each. */
export function variablesIn(pattern: Pattern): Identifier[] {
  const variables: Identifier[] = [];
  for (const name of mentionsIn(pattern)) if (!isAmong(name, variables)) variables.push(name);
  return variables;
}

/** Throws unless all the `alternatives` of an `or` bind the same variables. */
export function checkSameVariables(alternatives: readonly Pattern[]): void {
  const lists = alternatives.map(variablesIn);
  const stray = lists.flat().find((name) => !lists.every((names) => isAmong(name, names)));
  if (stray) throw new SourceError("match: variable not bound in all or patterns", stray.span);
}
