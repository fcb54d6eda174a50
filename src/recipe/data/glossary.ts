import { atomNamed, keyOf, literalIn, POSN } from "./built-in.ts";
import type { Declarations } from "./declarations.ts";
import type { DataType, Heading } from "./type.ts";

/** What the names in one file's data definitions mean. */
export class Glossary {
  private readonly headings = new Map<string, Heading[]>();

  constructor(
    headings: readonly Heading[],
    readonly declarations: Declarations,
  ) {
    for (const heading of headings) {
      for (const key of new Set(heading.names.map(keyOf))) {
        const sameName = this.headings.get(key) ?? [];
        sameName.push(heading);
        this.headings.set(key, sameName);
      }
    }
  }

  /** What `name` means within the definition that starts with `within`, if anything. */
  meaningOf(name: string, within: Heading): DataType | undefined {
    if (within.parameters.includes(name)) return { kind: "named", name, heading: undefined };
    const heading = this.headingNamed(name, within);
    const builtIn = literalIn(name) ?? atomNamed(name);
    // A file's own `Nat` or `Empty` comes first, but it does not take over the value `empty`.
    if (heading && (!builtIn || heading.names.includes(name)))
      return { kind: "named", name, heading };
    if (builtIn) return builtIn;
    if (keyOf(name) === "posn") return POSN;
    if (/^(?:[Aa]ny|[X-Z])$/.test(name)) return { kind: "named", name, heading: undefined };
    return this.listNamed(name, within);
  }

  /** A file of exercises may define a name several times. The latest definition so far counts. */
  headingNamed(name: string, { span }: Heading): Heading | undefined {
    const all = this.headings.get(keyOf(name)) ?? [];
    let low = 0;
    for (let high = all.length - 1; low < high; ) {
      const middle = Math.ceil((low + high) / 2);
      if ((all[middle] as Heading).span.start <= span.start) low = middle;
      else high = middle - 1;
    }
    return all[low];
  }

  /** Like `meaningOf`, but `name` may be a plural, as in "a list of Bullets". */
  elementNamed(name: string, within: Heading): DataType | undefined {
    const singular = name.replace(/ies$/, "y").replace(/'?s$/, "");
    return (
      this.meaningOf(name, within) ??
      (singular === name ? undefined : this.meaningOf(singular, within))
    );
  }

  /** Some courses let `ListOfBullet` and `List-of-numbers` go without a definition. */
  private listNamed(name: string, within: Heading): DataType | undefined {
    const [, nonEmpty, of] = /^(ne-?|non-?empty-?)?list-?of-?(.{1,40})$/i.exec(name) ?? [];
    const element = of === undefined ? undefined : this.elementNamed(of, within);
    return element && { kind: "list-of", element, canBeEmpty: nonEmpty === undefined };
  }
}
