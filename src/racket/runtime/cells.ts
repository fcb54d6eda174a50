import { isFixed, type Variable } from "../syntax/binding.ts";
import { byLanguage, RacketError, says, type Wording } from "../values/problem.ts";
import type { Value } from "../values/value.ts";

/** Holds a variable that is shared or can change. It is empty until its definition has run. */
export class Cell {
  constructor(public value: Value | undefined) {}
}

/**
 * Holds a top-level variable that never changes. Its `value` is absent, rather than undefined, until
 * the definition runs: V8 takes a property that is only ever added for a constant.
 */
class FixedCell implements Cell {
  declare value: Value | undefined;
}

/** The top-level variables of one run, which are the same cells in every module that uses them. */
export class Cells {
  private readonly cells: WeakMap<Variable, Cell>;

  /** A census cannot see into a weak map, which otherwise lets go of names that were redefined. */
  constructor({ census }: { readonly census: unknown }) {
    this.cells = census ? new Map() : new WeakMap();
  }

  of(variable: Variable): Cell {
    let cell = this.cells.get(variable);
    if (cell === undefined) {
      cell = isFixed(variable) ? new FixedCell() : new Cell(undefined);
      this.cells.set(variable, cell);
    }
    return cell;
  }
}

/** A use of the variable `name` before it has a value. */
export class VariableError extends RacketError {
  constructor(
    wording: Wording,
    readonly name: string,
  ) {
    super(wording, "exn:fail:contract:variable");
  }
}

export function usedTooEarly({ name, place, advise, slot }: Variable): RacketError {
  if (slot) return unsetField(name);
  const wording =
    place === "local"
      ? byLanguage(
          says`local variable used before its definition: ${name}`,
          says`${name}: undefined;\n cannot use before initialization`,
        )
      : byLanguage(
          says`${name} is used here before its definition`,
          says`${name}: undefined;\n cannot reference an identifier before its definition`,
        );
  return new VariableError(wording, name).withHint(advise?.());
}

export function assignedTooEarly({ name, place, slot }: Variable): RacketError {
  if (slot) return unsetField(name, true);
  if (place === "local") {
    const wording = says`${name}: assignment disallowed;\n cannot assign before initialization`;
    return new VariableError(wording, name);
  }
  const wording = byLanguage(
    says`set!: cannot set variable before its definition: ${name}`,
    says`set!: assignment disallowed;\n cannot set variable before its definition\n  variable: ${name}`,
  );
  return new VariableError(wording, name);
}

/** For a use of the field `name` of an object before the field has a value. */
export function unsetField(name: string, isAssigned = false): RacketError {
  const wording = isAssigned
    ? says`${name}: assignment disallowed;\n cannot assign field before initialization`
    : says`${name}: undefined;\n cannot use field before initialization`;
  return new VariableError(wording, name);
}

export function redefined({ name, span }: Variable): RacketError {
  const wording = says`define-values: assignment disallowed;\n cannot re-define a constant\n  constant: ${name}`;
  return Object.assign(new VariableError(wording, name), { span });
}
