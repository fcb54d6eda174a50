/** Stops code that never comes back to the machine, such as a regexp that backtracks for years. */
import { Script } from "node:vm";
import { type Guard, Overrun } from "../racket/engine/host.ts";

/** The longest timeout that `vm` takes, in milliseconds. */
const LONGEST_WAIT = 2 ** 32 - 1;

/** Only a script can be given a timeout. A context of its own would take a millisecond to make. */
const HANDED_OVER = Symbol.for("posn.guarded");

const REASONS: ReadonlyMap<unknown, Overrun["reason"]> = new Map([
  ["ERR_SCRIPT_EXECUTION_TIMEOUT", "timeout"],
  ["ERR_SCRIPT_EXECUTION_INTERRUPTED", "interrupted"],
]);

/** A `Host.guard`. With `breakOnSigint`, Ctrl-C ends the computation rather than the process. */
export function watchdog(breakOnSigint = false): Guard {
  const script = new Script(`globalThis[Symbol.for("${HANDED_OVER.description}")]()`);
  return (compute, seconds) => {
    const milliseconds = Math.ceil(seconds * 1000);
    const timeout = milliseconds > LONGEST_WAIT ? undefined : milliseconds;
    if (timeout === undefined && !breakOnSigint) return compute();
    Reflect.set(globalThis, HANDED_OVER, compute);
    try {
      return script.runInThisContext({ timeout, breakOnSigint, displayErrors: false });
    } catch (error) {
      const reason = REASONS.get((error as NodeJS.ErrnoException | undefined)?.code);
      throw reason ? new Overrun(reason) : error;
    } finally {
      Reflect.set(globalThis, HANDED_OVER, undefined);
    }
  };
}
