import type { Value } from "../values/value.ts";
import type { Variable } from "./binding.ts";
import type { Statement } from "./tree.ts";

/**
 * Runs the code of macros while one module is being expanded. Each module has its own, in which the
 * macros of those that it requires start afresh. What that code raises is thrown as a `SourceError`.
 */
export interface CompileTime {
  perform(statements: readonly Statement[]): void;
  /** The value of a variable that such statements defined, here or in a required module. */
  valueOf(variable: Variable): Value;
  call(f: Value, args: readonly Value[]): Value;
  /** As `Machine.state`, for the machine that the code runs on. */
  state<T>(State: new () => T): T;
  /** Charges for making `count` pieces of syntax, and throws if that passes the limit. */
  spend(count: number): void;
  /** Gives the next interaction the whole of the limits. */
  renew(): void;
}
