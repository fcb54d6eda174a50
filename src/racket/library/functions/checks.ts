/** Racket's checks that a function and some lists go together. */
import { type List, lengthOf } from "../../values/list.ts";
import { failure } from "../../values/problem.ts";
import { arityIncludes, maskOf, type Procedure } from "../../values/procedure.ts";

export function takes(f: Procedure, count: number): boolean {
  return (f.mask & maskOf(count)) !== 0 || arityIncludes(f.signature.arity, count);
}

/** One of `lists` that is not as long as the first, if there is one. */
function oddOneOut(lists: readonly List[]): List | undefined {
  if (lists.length === 1) return undefined;
  const length = lengthOf(lists[0] as List);
  for (let at = 1; at < lists.length; at++)
    if (lengthOf(lists[at] as List) !== length) return lists[at];
  return undefined;
}

/** For `map` and the functions that call `f` as it does. */
export function checkMapping(who: string, f: Procedure, lists: readonly List[]): void {
  const other = oddOneOut(lists);
  if (other !== undefined) {
    const first = lengthOf(lists[0] as List);
    throw failure`${who}: all lists must have same size\n  first list length: ${first}\n  other list length: ${lengthOf(other)}\n  procedure: ${f}`;
  }
  if (!takes(f, lists.length)) {
    const name = f.signature.name ?? f;
    throw failure`${who}: argument mismatch;\n the given procedure's expected number of arguments does not match the given number of lists\n  given procedure: ${name}\n  given: ${lists.length}`;
  }
}

/** For `foldl` and `foldr`. */
export function checkFolding(who: string, f: Procedure, lists: readonly List[]): void {
  const other = oddOneOut(lists);
  if (other !== undefined) {
    throw failure`${who}: given list does not have the same size as the first list: ${other}`;
  }
  if (!takes(f, lists.length + 1)) {
    throw failure`${who}: given procedure does not accept ${lists.length + 1} arguments: ${f}`;
  }
}

/** For the functions of racket/list and racket/vector, which word it differently. */
export function checkTakes(who: string, f: Procedure, count: number): void {
  if (takes(f, count)) return;
  throw failure`${who}: mismatch between procedure arity and argument count\n  procedure: ${f}\n  expected arity: ${count}`;
}
