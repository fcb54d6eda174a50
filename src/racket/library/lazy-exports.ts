import type { Binding, Exports } from "../syntax/binding.ts";

/** Makes the binding of a name. */
export type Supplier = (name: string) => Binding;

/** What a library provides. Its names are known from the start, and each binding is made when asked for. */
export class LazyExports implements Exports {
  private readonly made = new Map<string, Binding>();

  constructor(private readonly suppliers: ReadonlyMap<string, Supplier>) {}

  get size(): number {
    return this.suppliers.size;
  }

  has(name: string): boolean {
    return this.suppliers.has(name);
  }

  keys(): Iterable<string> {
    return this.suppliers.keys();
  }

  get(name: string): Binding | undefined {
    let binding = this.made.get(name);
    if (binding === undefined) {
      binding = this.suppliers.get(name)?.(name);
      if (binding) this.made.set(name, binding);
    }
    return binding;
  }

  values(): Iterable<Binding> {
    return Array.from(this, ([, binding]) => binding);
  }

  *[Symbol.iterator](): Iterator<[string, Binding]> {
    for (const name of this.keys()) yield [name, this.get(name) as Binding];
  }
}
