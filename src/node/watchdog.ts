/** Stops code that never comes back to the machine, such as a regexp that backtracks for years. */
import { type Context, createContext, Script } from "node:vm";
import { type Guard, Overrun } from "../racket/runtime/host.ts";

/** The longest timeout that `vm` takes, in milliseconds. */
const LONGEST_WAIT = 2 ** 32 - 1;

const REASONS: ReadonlyMap<unknown, Overrun["reason"]> = new Map([
  ["ERR_SCRIPT_EXECUTION_TIMEOUT", "timeout"],
  ["ERR_SCRIPT_EXECUTION_INTERRUPTED", "interrupted"],
]);

/** A `Host.guard`. With `breakOnSigint`, Ctrl-C ends the computation rather than the process. */
export function watchdog(breakOnSigint = false): Guard {
  const script = new Script("compute()");
  let context: Context | undefined;
  return (compute, seconds) => {
    const milliseconds = Math.ceil(seconds * 1000);
    const timeout = milliseconds > LONGEST_WAIT ? undefined : milliseconds;
    if (timeout === undefined && !breakOnSigint) return compute();
    context ??= createContext();
    context.compute = compute;
    try {
      return script.runInContext(context, { timeout, breakOnSigint, displayErrors: false });
    } catch (error) {
      const reason = REASONS.get((error as NodeJS.ErrnoException | undefined)?.code);
      throw reason ? new Overrun(reason) : error;
    } finally {
      context.compute = undefined;
    }
  };
}
