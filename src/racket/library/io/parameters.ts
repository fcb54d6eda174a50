import { pass } from "../../runtime/arguments.ts";
import type { Machine } from "../../runtime/machine.ts";
import type { Entry } from "../../syntax/entry.ts";
import type { Contract } from "../../values/contract.ts";
import type { Parameter } from "../../values/parameter.ts";
import { type Value, VOID } from "../../values/value.ts";
import { type Export, effect } from "../declare.ts";

interface ParameterDeclaration<T> extends Entry {
  readonly holds: Contract<T>;
  readonly get: (machine: Machine) => Value;
  readonly set: (machine: Machine, value: T) => void;
}

/** A parameter that a library provides. Each run keeps its value apart. */
export function builtInParameter<T>({
  holds,
  get,
  set,
  ...entry
}: ParameterDeclaration<T>): Export {
  const called = effect({
    ...entry,
    params: [],
    optional: [holds],
    run: (machine, value) => {
      if (value === undefined) return get(machine);
      set(machine, value as T);
      return VOID;
    },
  });
  const parameter = (machine: Machine): Parameter => ({
    get: () => get(machine),
    set: (value) => set(machine, pass(entry.name, holds, [value], 0) as T),
  });
  return { ...called, parameter };
}
