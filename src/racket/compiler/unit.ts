import type { Site } from "../runtime/machine.ts";
import type { StructParts } from "../runtime/structs.ts";
import type { Variable } from "../syntax/binding.ts";
import type { Lambda, StructDefinition } from "../syntax/tree.ts";
import type { ParameterList } from "../values/flexible.ts";
import type { Primitive } from "../values/primitive.ts";
import type { Span } from "../values/span.ts";
import type { StructType } from "../values/struct.ts";
import type { Local, Routine } from "./ir.ts";

/** A function with optional, keyword or rest parameters, and the lambda that does its work. */
export interface Flexible {
  readonly parameters: ParameterList;
  readonly worker: Lambda;
}

/** Top-level structure types and procedures, which are made while compiling so as to be inlined. */
export type Statics = Map<Variable, Primitive | StructType>;

/** One module as it is lowered: what the analyses have found, and the routines made so far. */
export class Unit {
  readonly routines: Routine[] = [];
  readonly sites: Site[] = [];
  /** The names of the routines that the module's statements need. */
  readonly exposed: string[] = [];

  /** Variables that are never assigned and are defined as a `lambda`. */
  readonly lambdas = new Map<Variable, Lambda>();
  /** The same for functions with optional, keyword or rest parameters. */
  readonly flexibles = new Map<Variable, Flexible>();
  /** Local functions that have no closure, and the variables that each call passes instead. */
  readonly lifted = new Map<Variable, readonly Variable[]>();
  /** What `isBounded` has counted so far. */
  readonly callCounts = new Map<Lambda, number>();
  /** Functions that are known to give just one value. */
  readonly singleValued = new Set<Lambda>();
  /** Structure definitions whose type is made while compiling. */
  readonly structs = new Map<StructDefinition, StructParts>();
  /** Local variables that are used before their definition may have run. */
  readonly early = new Set<Variable>();
  /** Top-level variables whose definitions may not have run when the code now lowered does. */
  readonly pending = new Set<Variable>();

  /** How many expressions are being lowered around the present one. */
  depth = 0;
  /** Each lowers a function that stands for an expression which lay too deep. */
  readonly outlined: (() => void)[] = [];

  private readonly locals = new Map<Variable, Local>();
  private readonly names = new Map<Lambda, string>();

  constructor(
    readonly statics: Statics,
    /** The expressions that report being reached, if coverage is wanted. */
    readonly points: Span[] | undefined,
  ) {}

  /** Variables are numbered, so that a student's names never become JavaScript. */
  localOf(variable: Variable): Local {
    let local = this.locals.get(variable);
    if (local === undefined) {
      local = { kind: "local", name: `v${this.locals.size}` };
      this.locals.set(variable, local);
    }
    return local;
  }

  /** The name of the routine for `lambda`. */
  nameOf(lambda: Lambda): string {
    let name = this.names.get(lambda);
    if (name === undefined) {
      name = `f${this.names.size}`;
      this.names.set(lambda, name);
    }
    return name;
  }

  /** The place of the routine `name` among those that linking gives back. */
  expose(name: string): number {
    return this.exposed.push(name) - 1;
  }

  /** The number of `site` within the module. */
  site(site: Site): number {
    return this.sites.push(site) - 1;
  }
}
