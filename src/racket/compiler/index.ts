/** Compiles a module's syntax tree to JavaScript. docs/architecture.md explains the scheme. */

import { Cells } from "../runtime/cells.ts";
import { Coverage } from "../runtime/coverage.ts";
import type { Machine } from "../runtime/machine.ts";
import type { Module } from "../syntax/module.ts";
import type { Statement } from "../syntax/tree.ts";
import type { Result } from "../values/procedure.ts";
import type { Value } from "../values/value.ts";
import { SUPPORT } from "./support.ts";
import { compileTopLevel, type Instance, performAll } from "./top-level.ts";
import { type Statics, Unit } from "./unit.ts";

/** Runs a module's statements on `machine`, and hands each top-level value to `show`. */
export type CompiledModule = (machine: Machine, show: (value: Value) => void) => Result;

export interface CompilerOptions {
  /** Whether runs record which expressions they reach. */
  readonly coverage?: boolean;
  /** Whether plain expressions become JavaScript too, so that tests can try that code on them. */
  readonly compilesAll?: boolean;
}

/** Compiles each module once, however many machines run it. Give it required modules first. */
export class Compiler {
  private readonly statics: Statics = new Map();
  /** Set before compiling, if any module of the program can come by several values. */
  meetsSeveralValues = false;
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
    const unit = new Unit(this.statics, coverage, this.meetsSeveralValues);
    const actions = compileTopLevel(statements, unit, !this.options.compilesAll);
    const link = linkerOf(unit);
    return (machine, show) => {
      machine.meetsSeveralValues ||= this.meetsSeveralValues;
      return machine.perform(performAll(actions, link(machine, show)));
    };
  }
}

/** Has JavaScript read the functions of `unit`, and gives what ties them to a machine. */
function linkerOf(unit: Unit): (machine: Machine, show: Instance["show"]) => Instance {
  const { constants, sites, points, functions, exposed } = unit;
  if (functions.length === 0) return (machine, show) => ({ machine, codes: [], show });
  // Constants of a function that runs only once are as good as literals to V8.
  const links = [`{${Object.keys(SUPPORT)}}=support`, ...unit.links].join(",");
  const text = `"use strict";var ${links};\n${functions.join("")}return [${exposed}]`;
  const link = new Function("support", "constants", "m", "base", "cells", "marks", "show", text);
  return (machine, show) => {
    const base = machine.sites.length;
    for (const site of sites) machine.sites.push(site);
    const marks = points && machine.state(Coverage).track(points);
    const codes = link(SUPPORT, constants, machine, base, machine.state(Cells), marks, show);
    return { machine, codes, show };
  };
}
