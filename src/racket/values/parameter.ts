import { generalProcedure, type Procedure, type Signature } from "./procedure.ts";
import { VOID } from "./value.ts";

/** Where a parameter keeps its value. `parameterize` swaps it for the extent of its body. */
export type Parameter = NonNullable<Signature["parameter"]>;

/** The procedure that gives the value when called with no argument, and sets it with one. */
export function parameterProcedure(name: string, parameter: Parameter): Procedure {
  return generalProcedure({ name, arity: { min: 0, max: 1 }, parameter }, ([value]) => {
    if (value === undefined) return parameter.get();
    parameter.set(value);
    return VOID;
  });
}
