/** Compiles a module's syntax tree to JavaScript. docs/architecture.md explains the scheme. */

import { Cells } from "../runtime/cells.ts";
import { Coverage } from "../runtime/coverage.ts";
import type { Machine } from "../runtime/machine.ts";
import type { Module } from "../syntax/module.ts";
import type { Statement } from "../syntax/tree.ts";
import type { Result } from "../values/procedure.ts";
import type { Value } from "../values/value.ts";
import { emitRoutine } from "./emit/routines.ts";
import { Script } from "./emit/script.ts";
import { SUPPORT } from "./emit/support.ts";
import { withLoops } from "./passes/loops.ts";
import { compileTopLevel, type Instance, performAll } from "./top-level.ts";
import { type Statics, Unit } from "./unit.ts";

/** Runs a module's statements on `machine`, and hands each top-level value to `show`. */
export type CompiledModule = (machine: Machine, show: (value: Value) => void) => Result;

export interface CompilerOptions {
  /** Whether runs record which expressions they reach. */
  readonly coverage?: boolean;
  /** Whether even the statements that could be interpreted are compiled, so that tests can try that code. */
  readonly compilesAll?: boolean;
}

/** Compiles each module once, however many machines run it. Give it required modules first. */
export class Compiler {
  private readonly statics: Statics = new Map();
  private readonly compiled = new WeakMap<readonly Statement[], CompiledModule>();

  constructor(readonly options: CompilerOptions = {}) {}

  compile({ statements }: Pick<Module, "statements">): CompiledModule {
    const compiled = this.compiled.get(statements) ?? this.compileStatements(statements);
    this.compiled.set(statements, compiled);
    return compiled;
  }

  /** Like `compile`, for statements that belong to no module. It remembers nothing. */
  compileStatements(statements: readonly Statement[]): CompiledModule {
    const coverage = this.options.coverage ? [] : undefined;
    const unit = new Unit(this.statics, coverage);
    const actions = compileTopLevel(statements, unit, !this.options.compilesAll);
    const link = linkerOf(unit);
    return (machine, show) => machine.perform(performAll(actions, link(machine, show)));
  }
}

/** Has JavaScript read the functions of `unit`, and gives what ties them to a machine. */
function linkerOf(unit: Unit): (machine: Machine, show: Instance["show"]) => Instance {
  const { routines, sites, points, exposed } = unit;
  if (routines.length === 0) return (machine, show) => ({ machine, codes: [], show });
  const script = new Script();
  for (const routine of routines) emitRoutine(withLoops(routine), script);
  const { constants } = script;
  const text = script.text(exposed);
  const link = new Function("support", "constants", "m", "base", "cells", "marks", "show", text);
  return (machine, show) => {
    const base = machine.sites.length;
    for (const site of sites) machine.sites.push(site);
    const marks = points && machine.state(Coverage).track(points);
    const codes = link(SUPPORT, constants, machine, base, machine.state(Cells), marks, show);
    return { machine, codes, show };
  };
}
