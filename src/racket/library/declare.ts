/** How a built-in name is declared: once, with its contracts, its doc and an example. */
import type { Machine, Task } from "../runtime/machine.ts";
import type { Binding, Constant } from "../syntax/binding.ts";
import type { Entry } from "../syntax/entry.ts";
import type { Contract } from "../values/contract.ts";
import type { Primitive, Protocol } from "../values/primitive.ts";
import type { Result } from "../values/procedure.ts";
import type { Value } from "../values/value.ts";

/** A primitive, constant, form or structure name that a library provides. */
export type Export = Entry & Binding;

/** Makes the entries of one topic. A program that names none of them never pays for that. */
export type Table = () => readonly Export[];

const made = new WeakMap<Table, readonly Export[]>();

/** A table is made only once, so that a built-in name has the same binding wherever it is imported. */
export function entriesOf(table: Table): readonly Export[] {
  const entries = made.get(table) ?? table();
  made.set(table, entries);
  return entries;
}

export type Contracts = readonly Contract[];
type KeywordContracts = Readonly<Record<string, Contract>>;
type Received<C> = C extends Contract<infer T> ? T : never;

/** The contracts of a primitive. Its arity follows from them. */
interface Takes<P, O, R, K> {
  readonly name: string;
  readonly params: P;
  readonly optional?: O;
  readonly rest?: R;
  readonly keywords?: K;
}

/** The required arguments, the optional ones or `undefined`, an array of the rest, the keywords. */
export type Arguments<P extends Contracts, O extends Contracts, R, K> = [
  ...{ [I in keyof P]: Received<P[I]> },
  ...{ [I in keyof O]: Received<O[I]> | undefined },
  ...(R extends Contract ? [rest: Received<R>[]] : []),
  ...(K extends KeywordContracts ? [keywords: { [N in keyof K]?: Received<K[N]> }] : []),
];

/** A primitive that only forms call has no `in`, `doc` or `example`; every other has all three. */
type Declare<Before extends unknown[], Gives> = <
  const P extends Contracts,
  const O extends Contracts = [],
  R extends Contract | undefined = undefined,
  K extends KeywordContracts | undefined = undefined,
  In extends Entry["in"] | undefined = undefined,
>(
  declaration: Takes<P, O, R, K> & {
    readonly in?: In;
    readonly doc?: Entry["doc"];
    readonly example?: Entry["example"];
    readonly yields?: true;
    readonly mutates?: true;
    readonly givesMultipleValues?: boolean;
    readonly run: (...args: [...Before, ...Arguments<P, O, R, K>]) => Gives;
    readonly binary?: NoInfer<(...args: [...Before, a: Received<R>, b: Received<R>]) => Gives>;
  },
) => In extends undefined ? Primitive : Primitive & Entry;

function declarer<Before extends unknown[], Gives>(protocol: Protocol): Declare<Before, Gives> {
  return (declaration) => Object.assign(declaration, { kind: "primitive", protocol }) as never;
}

/** A primitive whose result depends on its arguments alone. */
export const primitive: Declare<[], Value> = declarer<[], Value>("pure");

/** A primitive that uses the run's state: output, files, random numbers or the memory limit. */
export const effect: Declare<[machine: Machine], Value> = declarer<[Machine], Value>("effect");

/** A primitive that may end in a call or a wait, and returns whatever that gives. */
export const control: Declare<[machine: Machine], Result> = declarer<[Machine], Result>("control");

/** A primitive that calls a student's code and then goes on. See `Task`. */
export const task: Declare<[machine: Machine], Task> = declarer<[Machine], Task>("task");

/** A name for a value that never changes. */
export function constant(declaration: Entry & { readonly value: Value }): Entry & Constant {
  return { ...declaration, kind: "constant" };
}
