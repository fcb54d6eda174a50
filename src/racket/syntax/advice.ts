/** Hints for a name that is not defined, or is defined twice. */

import { distance } from "fastest-levenshtein";
import type { Advice } from "../values/problem.ts";
import { positionOf } from "../values/span.ts";
import type { Binding } from "./binding.ts";
import { isLevel, LEVEL_TITLES } from "./level.ts";
import type { Scope } from "./scope.ts";

export const STRAY_SIGNATURE =
  "If this is part of a signature, start its line with a ; to make it a comment.";

/** What would most likely make `name` mean something in `scope`, if anything is likely. */
export function adviseUnbound(name: string, scope: Scope): Advice | undefined {
  if (/[“”‘’]/.test(name)) {
    return {
      hint: "It has a curly quote, as pasted text often does. Retype it as a straight \" or '.",
    };
  }
  if (scope.phase > 0) {
    const { context } = scope;
    if (context.body?.scope.definitions().has(name))
      return {
        hint: `A macro's own code runs before ${name} is defined. It can use what define-for-syntax defines.`,
      };
    const [library] = context.surroundings.libraries.homesOf(name).filter((home) => !isLevel(home));
    return library
      ? providedBy(`(for-syntax ${library})`, `${name} to the code of macros`)
      : undefined;
  }
  // One missing `require` makes many mistakes, and each look through all the names takes a while.
  const { advice, body, isInteractive } = scope.context;
  const locals = scope.localNames();
  const isUsual =
    body?.isScanned &&
    !isInteractive &&
    !nearestTo(name, locals) &&
    !locals.some((each) => each.startsWith("make-"));
  if (!isUsual) return adviseAmongNames(name, scope);
  if (!advice.has(name)) advice.set(name, adviseAmongNames(name, scope));
  return advice.get(name);
}

function adviseAmongNames(name: string, scope: Scope): Advice | undefined {
  const near = nearestTo(name, scope.names());
  if (near?.toLowerCase() === name.toLowerCase()) return didYouMean(near);
  return (
    adviseHome(name, scope) ?? adviseStructure(name, scope) ?? (near ? didYouMean(near) : undefined)
  );
}

export function didYouMean(spelling: string): Advice {
  const hint = `Did you mean ${spelling}${spelling.endsWith("?") ? " instead" : ""}?`;
  return { hint, fix: { spelling } };
}

function providedBy(module: string, what: string): Advice {
  return { hint: `(require ${module}) provides ${what}.`, fix: { require: module } };
}

/** For what looks like a constructor or a selector that no structure has. */
function adviseStructure(name: string, scope: Scope): Advice | undefined {
  if (scope.context.level && name.startsWith("make-")) {
    const wanted = name.slice("make-".length);
    const makers = scope.names().flatMap((each) => /^make-(.+)/.exec(each)?.[1] ?? []);
    const near = nearestTo(wanted, makers);
    return near
      ? didYouMean(`make-${near}`)
      : { hint: `It would come from (define-struct ${wanted} ...), and there is none.` };
  }
  const definitions = [...scope.outermost().definitions().values()];
  const owner = definitions.find(
    (each) => each.kind === "struct" && name.startsWith(`${each.name}-`),
  );
  if (owner?.kind !== "struct" || nearestTo(name, scope.names())) return undefined;
  const fields = owner.fields.map((field) => field.name).join(", ");
  return fields === ""
    ? undefined
    : { hint: `If this is meant as a selector: the fields of ${owner.name} are ${fields}.` };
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

function adviseHome(name: string, { context }: Scope): Advice | undefined {
  const homes = context.surroundings.libraries.homesOf(name);
  const level = homes.find(isLevel);
  if (context.level && level && /^[A-Z]/.test(name)) return { hint: STRAY_SIGNATURE };
  if (level && context.level)
    return { hint: `${name} comes with the level ${LEVEL_TITLES[level]}.` };
  const libraries = homes.filter((home) => !isLevel(home) && !home.startsWith("posn/"));
  const teachpack = libraries.find((home) => /^2?htdp\//.test(home));
  const library = (context.level ? teachpack : undefined) ?? libraries[0];
  if (library === "racket/base")
    return { hint: `${name} is part of #lang racket, not of this level.` };
  return library ? providedBy(library, name) : undefined;
}

/** The first of `names` that is closest to `name`, if a slip of the fingers could explain it. */
function nearestTo(name: string, names: readonly string[]): string | undefined {
  let best: string | undefined;
  let tooFar = Math.min(3, Math.ceil(name.length / 3));
  for (const candidate of names) {
    if (Math.abs(candidate.length - name.length) >= tooFar) continue;
    // Names such as `row1` and `row2` are siblings, and not slips for each other.
    if (candidate === name || (/\d/.test(name) && withoutDigits(candidate) === withoutDigits(name)))
      continue;
    const edits = distance(name.toLowerCase(), candidate.toLowerCase());
    const apart = edits === 2 && sortedLetters(name) === sortedLetters(candidate) ? 1 : edits;
    if (apart < tooFar) [best, tooFar] = [candidate, apart];
  }
  return best;
}

function withoutDigits(name: string): string {
  return name.replace(/\d/g, "");
}

function sortedLetters(name: string): string {
  return [...name].sort().join("");
}
