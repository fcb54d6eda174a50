import { type Binding, checkImplicit, type Place, type Variable } from "./binding.ts";
import type { Datum, Identifier } from "./datum.ts";
import type { Listing, Mention } from "./facts.ts";
import type { ModuleContext } from "./module-context.ts";
import { type Bound, bindingOf, resolveName, ScopeSet, ScopeToken } from "./scope-set.ts";

/** Whose rules apply to a call or a name. */
export type Dialect = Pick<ModuleContext, "language" | "level">;

const OF_TEMPLATES: Dialect = { language: "racket", level: undefined };

/**
 * A place in a module, with the scopes around it. Scopes are added lazily: a datum has its own
 * scopes, and implicitly all those here that were entered after it was made.
 */
export class Scope {
  /** What the form that made this scope keeps for those within it, as a class does for `this`. */
  enclosure: object | undefined = undefined;

  private constructor(
    readonly context: ModuleContext,
    readonly scopes: ScopeSet,
    readonly parent: Scope | undefined,
    /** 0 for the program itself, and 1 for the code of its macros. */
    readonly phase: number,
    /** Whether expressions are passed over here, so that only the form around them is checked. */
    readonly isSkimming: boolean,
  ) {}

  /** The top level of a module, which may see all that is in `enclosing`. */
  static ofModule(context: ModuleContext, enclosing?: Scope): Scope {
    const token = new ScopeToken((name, phase) =>
      context.importedAt(name, phase, enclosing === undefined),
    );
    token.owner = new Scope(context, new ScopeSet(token, enclosing?.scopes), undefined, 0, false);
    return token.owner;
  }

  child(): Scope {
    const token = new ScopeToken();
    const scopes = new ScopeSet(token, this.scopes);
    token.owner = new Scope(this.context, scopes, this, this.phase, this.isSkimming);
    return token.owner;
  }

  skimming(): Scope {
    return new Scope(
      this.context,
      new ScopeSet(new ScopeToken(), this.scopes),
      this,
      this.phase,
      true,
    );
  }

  /** The same point, for code that runs while this code is being expanded. */
  forSyntax(shift = 1): Scope {
    return new Scope(this.context, this.scopes, this, this.phase + shift, false);
  }

  /** The top level of the module, at this phase. */
  outermost(): Scope {
    let scope: Scope = this;
    while (scope.parent) scope = scope.parent;
    return this.phase === 0 ? scope : scope.forSyntax(this.phase);
  }

  /** All the scopes that `datum` has here. */
  scopesOf({ scopes }: Datum): ScopeSet {
    return scopes ? scopes.within(this.scopes) : this.scopes;
  }

  /** The language that `datum` was written in. A macro's template keeps that of its own file. */
  dialectOf({ scopes }: Datum): Dialect {
    if (!scopes || scopes.oldest === this.scopes.oldest) return this.context;
    return scopes.oldest.owner?.context ?? OF_TEMPLATES;
  }

  /** What `datum` means, if it is a name that means anything. */
  lookup(datum: Datum | undefined): Binding | undefined {
    if (datum?.kind !== "identifier") return undefined;
    const { name, scopes } = datum;
    if (!scopes) return bindingOf(name, this.scopes, this.phase);
    // Most names in a built-in form's template are imports, which no search is needed to find.
    const { imports, binders } = scopes.oldest;
    if (datum.isWritten && scopes.size === 1 && !binders?.has(name))
      return imports?.(name, this.phase);
    return bindingOf(name, scopes.within(this.scopes), this.phase);
  }

  /** Is this point inside the form that binds `identifier`? */
  isWithinBinderOf(identifier: Identifier): boolean {
    const found = resolveName(identifier.name, this.scopesOf(identifier), this.phase);
    return !found || !("home" in found) || this.scopes.has(found.home.scopes.newest);
  }

  /** Like `lookup`, where the program does use the name. That goes among the module's facts. */
  use(datum: Datum | undefined, role: Mention["role"] = "use"): Binding | undefined {
    const binding = this.lookup(datum);
    this.note(datum, binding, role);
    return binding;
  }

  /** Records a use of `datum`, which has been looked up already. */
  note(
    datum: Datum | undefined,
    binding: Binding | undefined,
    role: Mention["role"] = "use",
  ): void {
    if (datum?.kind === "identifier" && !this.isSkimming)
      this.context.facts.note(datum, role, binding, this);
  }

  /** Records that `datum` stands for `binding`, though it is no use of it. */
  list(datum: Datum | undefined, binding: Binding, role: Listing["role"]): void {
    if (datum?.kind === "identifier" && !this.isSkimming)
      this.context.facts.list(datum, role, binding);
  }

  /** The own name of the built-in that `datum` names, under whatever name it was imported. */
  builtInName(datum: Datum | undefined): string | undefined {
    const binding = this.lookup(datum);
    const isOwn = binding?.kind === "variable" || (binding?.kind === "form" && binding.isOwn);
    return isOwn ? undefined : binding?.name;
  }

  /** Does `datum` name the built-in called `name`? If so, that counts as a use. */
  means(datum: Datum | undefined, name: string): boolean {
    if (this.builtInName(datum) !== name) return false;
    this.use(datum);
    return true;
  }

  /** The binding that `bind` would replace. */
  own(identifier: Identifier): Binding | undefined {
    const scopes = this.binderScopes(identifier);
    return this.boundWith(scopes, scopes.newest.bindings?.get(identifier.name));
  }

  bind(identifier: Identifier, binding: Binding): void {
    this.bindImport(identifier, binding);
    this.note(identifier, binding, "binder");
  }

  /** Like `bind`, for a name that the program does not spell out. */
  bindImport(identifier: Identifier, binding: Binding): void {
    const { name } = identifier;
    checkImplicit(name, binding, identifier.span);
    const scopes = this.binderScopes(identifier);
    if (!scopes.oldest.owner) {
      scopes.oldest.binders ??= new Set();
      scopes.oldest.binders.add(name);
    }
    scopes.newest.bindings ??= new Map();
    const { bindings } = scopes.newest;
    // The new binding goes first in the chain, so it hides any earlier one with the same scopes.
    bindings.set(name, {
      scopes,
      phase: this.phase,
      binding,
      home: this,
      next: bindings.get(name),
    });
  }

  /** Drops what this very scope binds `name` to. Code that is already parsed keeps its meaning. */
  unbind(name: string): void {
    this.scopes.newest.bindings?.delete(name);
  }

  /** The scopes that `datum` would bind a name with here. */
  binderScopes(datum: Datum): ScopeSet {
    if (!datum.scopes) return this.scopes;
    const { newest } = this.scopes;
    return this.scopesOf(datum).pruned(newest.age, ({ useSiteIn }) => useSiteIn === newest);
  }

  private boundWith(scopes: ScopeSet, first: Bound | undefined): Binding | undefined {
    for (let each = first; each; each = each.next)
      if (each.phase === this.phase && each.scopes.equals(scopes)) return each.binding;
    return undefined;
  }

  /** A new variable, which is not bound yet. */
  variable({ name, span }: Identifier, place: Place, firstOrderArity?: number): Variable {
    const owner = this.context;
    return { kind: "variable", name, span, place, owner, firstOrderArity, assigned: false };
  }

  /** Binds `identifier` to a new variable. */
  introduce(identifier: Identifier, place: Place, firstOrderArity?: number): Variable {
    const variable = this.variable(identifier, place, firstOrderArity);
    this.bind(identifier, variable);
    return variable;
  }

  /** The names bound in this very scope that `writtenBy` could name: by default, the author. */
  definitions(writtenBy?: Datum): Map<string, Binding> {
    const scopes = writtenBy ? this.binderScopes(writtenBy) : this.scopes;
    const found = new Map<string, Binding>();
    for (const [name, first] of scopes.newest.bindings ?? []) {
      const binding = this.boundWith(scopes, first);
      if (binding) found.set(name, binding);
    }
    return found;
  }

  /** Every name that can be written here, innermost first. */
  names(): string[] {
    let top: Scope = this;
    while (top.parent) top = top.parent;
    return this.localNames().concat([...top.definitions().keys()], this.context.importedNames());
  }

  /** Those of `names` that are bound within the top level's forms. */
  localNames(): string[] {
    const names: string[] = [];
    for (let scope: Scope = this; scope.parent; scope = scope.parent)
      for (const name of scope.definitions().keys()) names.push(name);
    return names;
  }
}

/** Would a binding of one of these, side by side in a form, be a binding of the other? */
export function isSameBinder(a: Identifier, b: Identifier): boolean {
  if (a.name !== b.name) return false;
  return a.scopes && b.scopes ? a.scopes.equals(b.scopes) : a.scopes === b.scopes;
}

/** The first of `identifiers` that repeats an earlier one. */
export function duplicateIn(identifiers: readonly Identifier[]): Identifier | undefined {
  const seen = new Map<string, Identifier[]>();
  return identifiers.find((identifier) => {
    const alike = seen.get(identifier.name) ?? [];
    if (alike.some((other) => isSameBinder(other, identifier))) return true;
    alike.push(identifier);
    seen.set(identifier.name, alike);
    return false;
  });
}
