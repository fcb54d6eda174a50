/**
 * Binding as sets of scopes, after Matthew Flatt's paper of that name. A name carries a set of
 * scopes, and means the binding of that name whose own set is the largest subset of its set.
 */
import type { Binding } from "./binding.ts";
import type { Scope } from "./scope.ts";

/** One binding of a name. */
export interface Bound {
  readonly scopes: ScopeSet;
  readonly phase: number;
  readonly binding: Binding;
  /** Where it was made. */
  readonly home: Scope;
  /** Another binding of the same name, under the same token. */
  readonly next: Bound | undefined;
}

/** The names that a module or a template starts with. */
export type Imports = (name: string, phase: number) => Binding | undefined;

/** Ages are only compared with each other, so all the programs in a process can share this counter. */
let tokensMade = 0;

/** Stands for one scope in a set: that of a module, a binding form or one use of a macro. */
export class ScopeToken {
  readonly age: number = ++tokensMade;
  /** The bindings whose newest scope this is. */
  bindings: Map<string, Bound> | undefined = undefined;
  /** Of a built-in form's template: the names that it binds. */
  binders: Set<string> | undefined = undefined;
  /** The module or binding form that it belongs to. A macro's has none. */
  owner: Scope | undefined = undefined;
  /** Set on what a macro is given where the macro was defined. A definition there drops it. */
  useSiteIn: ScopeToken | undefined = undefined;
  /** How many phases later a macro is used than the code that it writes was meant for. */
  shift = 0;

  constructor(readonly imports?: Imports) {}
}

/** A set of tokens, as a list with the newest first. Sets share their older parts. */
export class ScopeSet {
  readonly size: number;
  readonly oldest: ScopeToken;

  constructor(
    readonly newest: ScopeToken,
    readonly older?: ScopeSet,
  ) {
    this.size = (older?.size ?? 0) + 1;
    this.oldest = older?.oldest ?? newest;
  }

  has(token: ScopeToken): boolean {
    return this.upTo(token.age)?.newest === token;
  }

  with(token: ScopeToken): ScopeSet {
    const older = this.upTo(token.age);
    if (older?.newest === token) return this;
    return stacked(this.since(token.age), new ScopeSet(token, older)) as ScopeSet;
  }

  without(token: ScopeToken): ScopeSet {
    const older = this.upTo(token.age);
    if (older?.newest !== token) return this;
    return stacked(this.since(token.age), older.older) ?? NO_SCOPES;
  }

  flipped(token: ScopeToken): ScopeSet {
    return this.has(token) ? this.without(token) : this.with(token);
  }

  /** Without those tokens newer than `age` that `isDropped`. */
  pruned(age: number, isDropped: (token: ScopeToken) => boolean): ScopeSet {
    const newer = this.since(age);
    const kept = newer.filter((token) => !isDropped(token));
    return kept.length === newer.length ? this : (stacked(kept, this.upTo(age)) ?? NO_SCOPES);
  }

  /** With the tokens of `around` that are newer than all of its own. */
  within(around: ScopeSet): ScopeSet {
    const { age } = this.newest;
    if (around.newest.age <= age) return this;
    return around.upTo(age) === this ? around : (stacked(around.since(age), this) as ScopeSet);
  }

  isSubsetOf(other: ScopeSet): boolean {
    let theirs: ScopeSet | undefined = other;
    for (let own: ScopeSet | undefined = this; own && own !== theirs; own = own.older) {
      theirs = theirs?.upTo(own.newest.age);
      if (theirs?.newest !== own.newest) return false;
      theirs = theirs.older;
    }
    return true;
  }

  equals(other: ScopeSet): boolean {
    return this.size === other.size && this.isSubsetOf(other);
  }

  private upTo(age: number): ScopeSet | undefined {
    let set: ScopeSet | undefined = this;
    while (set && set.newest.age > age) set = set.older;
    return set;
  }

  private since(age: number): ScopeToken[] {
    const tokens: ScopeToken[] = [];
    for (let set: ScopeSet | undefined = this; set && set.newest.age > age; set = set.older)
      tokens.push(set.newest);
    return tokens;
  }
}

/** The set of a name that comes from nowhere, and so means nothing. */
export const NO_SCOPES: ScopeSet = new ScopeSet(new ScopeToken());

function stacked(newer: readonly ScopeToken[], older: ScopeSet | undefined): ScopeSet | undefined {
  return newer.reduceRight((set, token) => new ScopeSet(token, set), older);
}

/** What `name` means with `scopes` at `phase`: a binding that the program made, or an import. */
export function resolveName(
  name: string,
  scopes: ScopeSet,
  phase: number,
): Bound | Binding | undefined {
  let own = phase;
  // Search from the newest scope to the oldest. The best binding is filed under the newest that has
  // any.
  for (let set: ScopeSet | undefined = scopes; set; set = set.older) {
    const { bindings, imports, owner, shift }: ScopeToken = set.newest;
    let best: Bound | undefined;
    for (let each: Bound | undefined = bindings?.get(name); each; each = each.next) {
      const isBetter = each.phase === own && each.scopes.size > (best?.scopes.size ?? 0);
      if (isBetter && each.scopes.isSubsetOf(set)) best = each;
    }
    if (best) return best;
    const isInside = imports && (!owner || owner.scopes === set || owner.scopes.isSubsetOf(set));
    const imported = isInside && imports(name, own);
    if (imported) return imported;
    own -= shift;
  }
  return undefined;
}

/** Like `resolveName`, but it gives only the binding, and follows a name that stands for another. */
export function bindingOf(name: string, scopes: ScopeSet, phase: number): Binding | undefined {
  const found = resolveName(name, scopes, phase);
  const binding = found && "binding" in found ? found.binding : found;
  return binding?.kind === "form" && binding.standsFor ? binding.standsFor() : binding;
}
