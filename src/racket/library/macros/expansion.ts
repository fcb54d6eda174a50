/** One step of expansion: a transformer is called on a use of its macro. */
import type { Machine } from "../../runtime/machine.ts";
import type { Body } from "../../syntax/body.ts";
import { BorrowedSpan, type Datum } from "../../syntax/datum.ts";
import { formError, keywordOf } from "../../syntax/form.ts";
import type { Scope } from "../../syntax/scope.ts";
import { NO_SCOPES, type ScopeSet, ScopeToken } from "../../syntax/scope-set.ts";
import { failure, Halt, Problem, RacketError } from "../../values/problem.ts";
import type { Span } from "../../values/span.ts";
import type { Value } from "../../values/value.ts";
import { type Context, checkWritable, rescoped, Syntax } from "./syntax-object.ts";

/** The use of a macro whose transformer is running, or a definition that is being run for syntax. */
export interface Step {
  readonly use: Datum;
  readonly scope: Scope;
  /** The body that the use is in, if it is among definitions. */
  readonly body?: Body;
  /** That of the variable which its value is about to be given. */
  readonly name?: string;
  /** The scope that sets apart the code which this step writes. */
  readonly token: ScopeToken;
}

/** Where a machine that runs macros keeps the present step. */
export class Expansion {
  step: Step | undefined;
}

/** A step costs as much as this many pieces of syntax. */
const STEP_COST = 200;
/** The most pieces in one use of a macro, or in what it gives. That is megabytes of text. */
const LARGEST_USE = 500_000;

/**
 * What `transformer` makes of `use`. A new scope is added to the use and flipped on the result, so
 * that it stays only on what the transformer brought in. `home` is where the macro was defined.
 */
export function transform(
  transformer: Value,
  { use, scope, body, name }: Omit<Step, "token">,
  home?: Scope,
): Datum {
  const { compileTime } = scope.context;
  // A macro used in the scope where it was defined needs a use-site scope. Without one, a binder in
  // the use could capture a name in the template.
  const useSite = home?.scopes.newest === scope.scopes.newest ? new ScopeToken() : undefined;
  if (useSite) useSite.useSiteIn = scope.scopes.newest;
  const token = new ScopeToken();
  token.shift = scope.phase - (home ?? scope).phase;
  const step = { use, scope, body, name, token };
  try {
    compileTime.spend(STEP_COST);
    const given = changeScopes(use, scope, (scopes) =>
      (useSite ? scopes.with(useSite) : scopes).with(token),
    );
    const result = during(step, () => compileTime.call(transformer, [new Syntax(given)]));
    if (result instanceof Syntax) return introduced(result.datum, step);
    throw formError(use, "received value from syntax expander was not syntax");
  } catch (problem) {
    // If the macro is in another file, show the error at its use, which is what the student can
    // change.
    if (problem instanceof Problem && problem.span?.source !== use.span.source)
      problem.span = use.span;
    throw problem;
  }
}

/** Does `work`, within which the code of macros can ask about `step`. */
export function during<T>(step: Step, work: () => T): T {
  const expansion = step.scope.context.compileTime.state(Expansion);
  const outer = expansion.step;
  expansion.step = step;
  try {
    return work();
  } finally {
    expansion.step = outer;
  }
}

/** `datum` as it comes out of `step`. It may `stay` at the place of the use, or be lifted away. */
export function introduced(datum: Datum, { use, scope, token }: Step, stays = true): Datum {
  const flip = (scopes: ScopeSet): ScopeSet | undefined => {
    const flipped = scopes.flipped(token);
    return stays && flipped === scope.scopes ? undefined : flipped;
  };
  // Code from another file takes the span of the use, so errors and coverage point at the student's
  // file.
  const borrowed = new BorrowedSpan(use.span);
  const place = (span: Span): Span => (span.source === use.span.source ? span : borrowed);
  return changeScopes(datum, scope, flip, place, true);
}

/** `datum` as it stands in `scope`, with `token` added. */
export function withScope(datum: Datum, scope: Scope, token: ScopeToken): Datum {
  return changeScopes(datum, scope, (scopes) => scopes.with(token));
}

function changeScopes(
  datum: Datum,
  scope: Scope,
  change: (scopes: ScopeSet) => ScopeSet | undefined,
  place?: (span: Span) => Span,
  isComplete = false,
): Datum {
  const changed = new Map<ScopeSet | undefined, ScopeSet | undefined>();
  let size = 0;
  const scopesFor = (part: Datum): ScopeSet | undefined => {
    if (++size > LARGEST_USE) throw new Halt("out-of-memory", "a macro wrote too much code");
    if (isComplete && part.kind === "literal" && !part.items) checkWritable(part.value);
    if (!changed.has(part.scopes)) {
      const whole = isComplete ? (part.scopes ?? NO_SCOPES) : scope.scopesOf(part);
      // Count the scopes towards the size, since each later look-up of a name may go through them
      // all.
      size += whole.size;
      changed.set(part.scopes, change(whole));
    }
    return changed.get(part.scopes);
  };
  const result = rescoped(datum, scopesFor, place);
  scope.context.compileTime.spend(size);
  return result;
}

/** `datum` with the scopes that it has in `scope`, less those of the code that is quoting it. */
export function closed(datum: Datum, scope: Scope): Datum {
  const isOfQuoter = ({ owner }: ScopeToken): boolean =>
    owner?.parent !== undefined && owner.phase === scope.phase && owner.context === scope.context;
  return rescoped(datum, (part) => scope.scopesOf(part).pruned(0, isOfQuoter));
}

/** The present step, which the primitive `who` needs. */
export function stepOf(machine: Machine, who: string): Step {
  const { step } = machine.state(Expansion);
  if (!step) throw failure`${who}: not currently expanding`;
  return step;
}

/** The phase of the code that is being expanded, or that of the program if none is. */
export function phaseOf(machine: Machine): number {
  return machine.state(Expansion).step?.scope.phase ?? 0;
}

/** For syntax that is given the scopes of `like`, and no place of its own. */
export function unplaced(machine: Machine, like?: Datum): Context {
  const near = machine.state(Expansion).step?.use.span ?? like?.span ?? machine.span;
  const span = new BorrowedSpan(near ?? { source: { name: "?", text: "" }, start: 0, end: 0 });
  return { span, scopes: like?.scopes };
}

/** What `raise-syntax-error` raises. Without `who`, it is called after the form `whole`. */
export function syntaxError(
  message: string,
  whole: Datum | undefined,
  part = whole,
  who = whole ? keywordOf(whole) : "?",
): RacketError {
  const error = new RacketError(() => `${who}: ${message}`, "exn:fail:syntax");
  error.span = part?.span;
  return error;
}
