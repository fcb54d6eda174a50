import { type Halt, type Problem, SourceError } from "../values/problem.ts";
import type { Span } from "../values/span.ts";
import { Agenda } from "./agenda.ts";
import type { Binding, Exports } from "./binding.ts";
import type { Datum } from "./datum.ts";
import { Facts } from "./facts.ts";
import { isLevel, type Language, type Level } from "./level.ts";
import type { Module } from "./module.ts";

/** The built-in libraries. */
export interface Libraries {
  /** What a library or a level provides, if posn knows it. */
  find(name: string): Exports | undefined;
  /** The levels and libraries that declare `name`. */
  homesOf(name: string): readonly string[];
}

/** What a module may ask for from outside itself. */
export interface Surroundings {
  readonly libraries: Libraries;
  /** The module in the file at `path`, relative to the asking module's file. */
  load(path: string, span: Span): Module;
  /** Hears that the module names a primitive which gives several values, or none. */
  noteSeveralValues?(): void;
  /** If it is given, mistakes are added to it and expansion goes on. Otherwise the first is thrown. */
  readonly mistakes?: Problem[];
}

interface Import {
  readonly binding: Binding;
  /** The module's name, as it was required. */
  readonly from: string;
}

/** What is known about a module while it is being parsed. */
export class ModuleContext {
  /** The level whose rules for calls and names apply. Requiring all of Racket lifts them. */
  level: Level | undefined;
  /** The modules that must run before this one. */
  readonly requires = new Set<Module>();
  /** All that is provided by each module or library that this one requires, in whole or part. */
  readonly sources = new Set<Exports>();
  readonly exports = new Map<string, Binding>();
  readonly submodules = new Map<string, Module>();
  /** Submodules in a language that posn lacks, which matter only if they are required. */
  readonly lacking = new Map<string, Halt>();
  readonly imports = new Map<string, Import>();
  /** Work that needs every definition, such as `provide`. It is done in order. */
  readonly afterwards: ((module: Module) => void)[] = [];
  /** The forms of each `module+`, which may be written in several pieces. */
  readonly pieces = new Map<string, Datum[]>();
  readonly agenda = new Agenda();
  readonly facts = new Facts();
  /** What is imported for other phases than 0, newest first. */
  private readonly shifted = new Map<number, Exports[]>();
  /** The result, once there is one. */
  module: Module | undefined;
  /** The names that forms with mistakes might have defined. "" stands for any name. */
  readonly doubted: string[] = [];
  /** Whether a later definition or `require` may replace an earlier one, as at a prompt. */
  isInteractive = false;

  constructor(
    readonly language: Language,
    /** What the module starts with. Its own imports may shadow these. */
    private readonly base: { get(name: string): Binding | undefined; keys(): Iterable<string> },
    readonly surroundings: Surroundings,
    /** The module that this one is written inside. */
    readonly enclosing?: ModuleContext,
  ) {
    this.level = isLevel(language) ? language : undefined;
  }

  imported(name: string): Binding | undefined {
    return this.imports.get(name)?.binding ?? this.base.get(name);
  }

  /** Like `imported`, at any phase. It looks at the module's language only if `withLanguage`. */
  importedAt(name: string, phase: number, withLanguage: boolean): Binding | undefined {
    if (phase === 0) {
      const binding = withLanguage ? this.imported(name) : this.imports.get(name)?.binding;
      // What a helper of macros imports for its templates comes to stand in phase 0.
      return binding ?? this.importedAt(name, -1, withLanguage);
    }
    return this.shifted
      .get(phase)
      ?.find((exports) => exports.has(name))
      ?.get(name);
  }

  importAt(phase: number, exports: Exports): void {
    this.shifted.set(phase, [exports, ...(this.shifted.get(phase) ?? [])]);
  }

  importedNames(): string[] {
    return [...this.imports.keys(), ...this.base.keys()];
  }

  /** Everything imported, by the name that it has here. */
  visible(): Exports {
    return new Map(this.importedNames().map((name) => [name, this.imported(name) as Binding]));
  }

  import(exports: Exports, from: string, span: Span): void {
    for (const [name, binding] of exports) {
      const earlier = this.imports.get(name);
      // Whether a name that we lack is the same in two libraries cannot be known, nor matter.
      if (earlier && binding.kind === "missing") continue;
      if (
        earlier &&
        earlier.binding !== binding &&
        earlier.binding.kind !== "missing" &&
        !this.isInteractive
      ) {
        const hint = `Both ${earlier.from} and ${from} provide ${name}.`;
        throw new SourceError("module: identifier already required", span).withHint(hint);
      }
      this.imports.set(name, { binding, from });
    }
    if (exports.has("#%app")) this.level = undefined;
  }
}
