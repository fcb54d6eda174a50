/** Going on after a mistake, so that an editor can show all of them, and the names around them. */
import { Halt, SourceError } from "../values/problem.ts";
import type { Body } from "./body.ts";
import type { Datum } from "./datum.ts";
import type { Scope } from "./scope.ts";

/** What `work` gives. If it finds a mistake, and all are wanted, what `instead` gives. */
export function recovering<T>(
  { context }: Scope,
  work: () => T,
  instead?: (problem: SourceError | Halt) => T,
): T {
  const { mistakes } = context.surroundings;
  if (!mistakes) return work();
  try {
    return work();
  } catch (problem) {
    // It is safe to go on after a timeout, since every later use of a macro then fails at once.
    const isLocal = problem instanceof Halt && /^(unsupported|timeout)$/.test(problem.reason);
    if (!(problem instanceof SourceError || isLocal)) throw problem;
    mistakes.push(problem);
    return instead?.(problem) as T;
  }
}

/** Throws `error`, unless all mistakes are wanted. */
export function complain({ context }: Scope, error: SourceError): void {
  if (!context.surroundings.mistakes) throw error;
  context.surroundings.mistakes.push(error);
}

/** Records the names within a misshapen form that mean something around it. */
export function salvageUses(datum: Datum, scope: Scope): void {
  const pending = [datum];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (next.kind !== "list") {
      if (scope.lookup(next)) scope.use(next);
    } else if (!scope.means(next.items[0], "quote")) {
      for (const item of next.items.toReversed()) pending.push(item);
    }
  }
}

/** A use of a macro that could not be expanded might have defined any new name within it. */
export function doubtNamesIn(use: Datum, scope: Scope): void {
  const parts = [use];
  for (const part of parts) {
    if (part.kind === "list") for (const item of part.items) parts.push(item);
    else if (part.kind === "identifier" && !scope.lookup(part))
      scope.context.doubted.push(part.name);
  }
}

/** Keeps a misshapen form among definitions from making mistakes of the names that it defines. */
export function salvageDefinition(datum: Datum, body: Body, problem: SourceError | Halt): void {
  const { scope } = body;
  const [head, subject] = datum.kind === "list" ? datum.items : [];
  const keyword = scope.builtInName(head);
  const form = scope.lookup(head);
  let name = subject;
  while (name?.kind === "list") name = name.items[0];
  if (problem instanceof Halt || keyword === "require") {
    scope.context.doubted.push("");
  } else if (form?.kind === "form" && form.macro) {
    doubtNamesIn(datum, scope);
  } else if (name?.kind === "identifier" && /^(define|struct$)/.test(keyword ?? "")) {
    // The definition is broken, so allow any use of its name, at any level, without a further error.
    if (keyword === "define" && !scope.own(name))
      scope.bind(name, { ...scope.variable(name, body.place), isDoubtful: true });
    else scope.context.doubted.push(name.name);
  }
  salvageUses(datum, scope);
}
