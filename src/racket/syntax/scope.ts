import type { Binding, Place, Variable } from "./binding.ts";
import type { Alias, Datum, Identifier } from "./datum.ts";
import type { ModuleContext } from "./module-context.ts";

/** The names in force at some point of a module. Beyond the outermost scope are its imports. */
export class Scope {
  private readonly bindings = new Map<string | Alias, Binding>();

  constructor(
    readonly context: ModuleContext,
    private readonly parent?: Scope,
    /** Whether expressions are passed over here, so that only the form around them is checked. */
    readonly isSkimming: boolean = parent?.isSkimming ?? false,
  ) {}

  child(): Scope {
    return new Scope(this.context, this);
  }

  skimming(): Scope {
    return new Scope(this.context, this, true);
  }

  outermost(): Scope {
    let scope: Scope = this;
    while (scope.parent) scope = scope.parent;
    return scope;
  }

  /** What `datum` means, if it is a name that means anything. */
  lookup(datum: Datum | undefined): Binding | undefined {
    if (datum?.kind !== "identifier") return undefined;
    const key = keyOf(datum);
    for (let scope: Scope | undefined = this; scope; scope = scope.parent) {
      const binding = scope.bindings.get(key);
      if (binding) return binding;
    }
    return datum.alias ? datum.alias.binding : this.context.imported(datum.name);
  }

  /** Does `datum` name the built-in called `name`, under whatever name it was imported? */
  means(datum: Datum | undefined, name: string): boolean {
    const binding = this.lookup(datum);
    return binding !== undefined && binding.kind !== "variable" && binding.name === name;
  }

  /** What `identifier` means in this very scope. */
  own(identifier: Identifier): Binding | undefined {
    return this.bindings.get(keyOf(identifier));
  }

  bind(identifier: Identifier, binding: Binding): void {
    this.bindings.set(keyOf(identifier), binding);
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

  /** The student's own names in this very scope. */
  definitions(): Map<string, Binding> {
    const named = [...this.bindings].filter(([key]) => typeof key === "string");
    return new Map(named as [string, Binding][]);
  }

  /** Every name that can be written here, innermost first. */
  names(): string[] {
    const names: string[][] = [];
    for (let scope: Scope | undefined = this; scope; scope = scope.parent)
      names.push([...scope.definitions().keys()]);
    return [...names, this.context.importedNames()].flat();
  }
}

function keyOf(identifier: Identifier): string | Alias {
  return identifier.alias ?? identifier.name;
}

/** The first of `identifiers` that repeats an earlier one. */
export function duplicateIn(identifiers: readonly Identifier[]): Identifier | undefined {
  const seen = new Set<string | Alias>();
  return identifiers.find((identifier) => seen.size === seen.add(keyOf(identifier)).size);
}
