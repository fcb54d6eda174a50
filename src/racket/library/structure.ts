/** How a library provides a structure type that is built in. */
import type { StructName } from "../syntax/binding.ts";
import type { Entry } from "../syntax/entry.ts";
import { isLevel } from "../syntax/level.ts";
import { blaming, type Contract } from "../values/contract.ts";
import type { Primitive } from "../values/primitive.ts";
import { type StructType, structPrimitive } from "../values/struct.ts";
import { withArticle } from "../values/wording.ts";

/** How the examples make an instance. */
export interface Sample {
  readonly expression: string;
  /** How each of its own fields prints. */
  readonly fields: readonly string[];
}

/** The entries of one structure type. A library lists those that it provides. */
export class BuiltInStructure {
  readonly predicate: Primitive & Entry;
  readonly selectors: readonly (Primitive & Entry)[];

  constructor(
    private readonly home: Entry["in"],
    private readonly type: StructType,
    private readonly sample: Sample,
  ) {
    const { name, fields } = type.shape;
    const [first = ""] = [home].flat();
    this.predicate = {
      ...structPrimitive(`${name}?`, type, { role: "test" }),
      in: home,
      doc: `Is the value ${withArticle(name)}?`,
      example: [`(${name}? ${sample.expression})`, isTeaching(first) ? "#true" : "#t"],
    };
    this.selectors = fields.map((field, index) => ({
      ...structPrimitive(`${name}-${field}`, type, { role: "get", field: index }),
      in: home,
      doc: `The ${field} field of ${withArticle(name)}.`,
      example: [`(${name}-${field} ${sample.expression})`, sample.fields[index] as string],
    }));
  }

  /** The predicate and the selectors. */
  get readers(): (Primitive & Entry)[] {
    return [this.predicate, ...this.selectors];
  }

  /** All that Racket's `define-struct` defines, its own name first. `checks` guard its first fields. */
  whole(
    parent?: StructName,
    checks: readonly Contract[] = [],
  ): [Entry & StructName, ...(Primitive & Entry)[]] {
    const { name } = this.type.shape;
    const plain = structPrimitive(name, this.type, { role: "make" });
    const params = plain.params.map((param, at) => blaming(name, checks[at] ?? param));
    const make = { ...plain, params, struct: undefined };
    const makes = (maker: string): Entry => ({
      name: maker,
      in: this.home,
      doc: `Makes ${withArticle(name)}.`,
      example: [`(${name}? ${this.sample.expression.replace(name, maker)})`, "#t"],
    });
    const own = this.name(make, { ...makes(name), constructs: true, parent });
    return [own, { ...make, ...makes(`make-${name}`) }, ...this.readers];
  }

  /** The type's own name, through which `match` takes an instance apart. */
  name(
    make: Primitive,
    more: Pick<StructName, "constructs" | "parent" | "alone"> & Partial<Entry>,
  ): Entry & StructName {
    const { name, fields } = this.type.shape;
    return {
      kind: "struct",
      name,
      in: this.home,
      doc: `Names the ${name} structure type, as in a pattern.`,
      example: [
        `(require racket/match) (match ${this.sample.expression} [(struct* ${name} ()) 1])`,
        "1",
      ],
      type: { kind: "constant", name: `struct:${name}`, value: this.type },
      make,
      test: this.predicate,
      fields: this.selectors.map((get, index) => ({ name: fields[index] as string, get })),
      ...more,
    };
  }
}

/** Are the examples of the library `home` written in a teaching language? */
function isTeaching(home: string): boolean {
  return isLevel(home) || /^(2?htdp|lang)\//.test(home);
}
