import type { Site } from "../runtime/machine.ts";
import type { StructParts } from "../runtime/structs.ts";
import type { Variable } from "../syntax/binding.ts";
import type { Lambda, StructDefinition } from "../syntax/tree.ts";
import type { ParameterList } from "../values/flexible.ts";
import type { Primitive } from "../values/primitive.ts";
import type { Span } from "../values/span.ts";
import type { StructType } from "../values/struct.ts";

/** A function with optional, keyword or rest parameters, and the plain one that does its work. */
export interface Flexible {
  readonly parameters: ParameterList;
  readonly plain: Lambda;
}

/** Top-level structure types and procedures, which are made while compiling so as to be inlined. */
export type Statics = Map<Variable, Primitive | StructType>;

/**
 * What the functions of one compiled module share. A student's names and data reach the generated
 * code only through `constant`, never as text.
 */
export class Unit {
  readonly constants: unknown[] = [];
  readonly sites: Site[] = [];
  /** Declarations that run once, as the module is linked to a machine. */
  readonly links: string[] = [];
  readonly functions: string[] = [];
  /** The names of the functions that linking gives back. */
  readonly exposed: string[] = [];

  /** Variables that are never assigned and are defined as a `lambda`. */
  readonly lambdas = new Map<Variable, Lambda>();
  /** The same for top-level functions with optional, keyword or rest parameters. */
  readonly flexibles = new Map<Variable, Flexible>();
  /** Local functions that have no closure, and the variables that each call passes instead. */
  readonly lifted = new Map<Variable, readonly Variable[]>();
  /** What `isBrief` has counted so far. */
  readonly callCounts = new Map<Lambda, number>();
  /** Functions that are known to give just one value. */
  readonly singleValued = new Set<Lambda>();
  /** Local variables that are only other names for the ones that they are defined as. */
  readonly aliases = new Map<Variable, Variable>();
  /** Structure definitions whose type is made while compiling. */
  readonly structs = new Map<StructDefinition, StructParts>();
  /** Local variables that are used before their definition may have run. */
  readonly early = new Set<Variable>();
  /** Top-level variables whose definitions may not have run when the code now compiled does. */
  readonly pending = new Set<Variable>();

  /** How many expressions are being compiled around the present one. */
  depth = 0;
  /** Each compiles a function that stands for an expression which lay too deep. */
  readonly outlined: (() => void)[] = [];

  private readonly names = new Map<unknown, string>();
  private readonly constantNames = new Map<unknown, string>();
  private readonly wrappers = new Map<string, string>();

  constructor(
    readonly statics: Statics,
    /** The expressions that report being reached, if coverage is wanted. */
    readonly points: Span[] | undefined,
    /** Whether operands must be checked to have just one value. */
    readonly meetsSeveralValues: boolean,
  ) {}

  /** A name for `value` in the generated code. Only a symbol's starts with `s`. */
  constant(value: unknown): string {
    let name = this.constantNames.get(value);
    if (name === undefined) {
      name = `${typeof value === "symbol" ? "s" : "k"}${this.constants.length}`;
      this.links.push(`${name}=constants[${this.constants.length}]`);
      this.constants.push(value);
      this.constantNames.set(value, name);
    }
    return name;
  }

  /** A name for what `code` gives when the module is linked. */
  linked(code: string): string {
    return this.once(code, "c", (name) => this.links.push(`${name}=${code}`));
  }

  /** The cell of a top-level variable. */
  cell(variable: Variable): string {
    return this.linked(`cells.of(${this.constant(variable)})`);
  }

  /** A name for the function that `write` gives the text of. It is written once for each `key`. */
  helper(key: string, write: () => string): string {
    return this.once(key, "p", (name) => this.functions.push(`function ${name}${write()}\n`));
  }

  private once(key: string, prefix: string, declare: (name: string) => void): string {
    let name = this.wrappers.get(key);
    if (name === undefined) {
      name = prefix + this.wrappers.size;
      this.wrappers.set(key, name);
      declare(name);
    }
    return name;
  }

  /** The JavaScript name of a local variable, or of a lambda's function. */
  nameOf(thing: Variable | Lambda): string {
    let name = this.names.get(thing);
    if (name === undefined) {
      name = `${thing.kind === "variable" ? "v" : "f"}${this.names.size}`;
      this.names.set(thing, name);
    }
    return name;
  }

  /** The place of the function `name` among those that linking gives back. */
  expose(name: string): number {
    return this.exposed.push(name) - 1;
  }

  /** The number of `site`. Its index in the machine is `base` more than that. */
  site(site: Site): number {
    return this.sites.push(site) - 1;
  }
}
