import { type Advice, type Halt, type Problem, SourceError } from "../values/problem.ts";
import type { Span } from "../values/span.ts";
import { Agenda } from "./agenda.ts";
import { type Binding, type Exports, yields } from "./binding.ts";
import type { Body } from "./body.ts";
import type { CompileTime } from "./compile-time.ts";
import type { Datum } from "./datum.ts";
import { Facts } from "./facts.ts";
import { isLevel, type Language, type Level } from "./level.ts";
import type { Module } from "./module.ts";
import type { Statement } from "./tree.ts";

/** Before a library's name, this names what the library provides to the code of macros. */
export const FOR_SYNTAX = "for-syntax ";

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
  compileTimeOf(context: ModuleContext): CompileTime;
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
  /** The modules that its macros use, and those that it only writes code for. */
  readonly requiresForSyntax = new Set<Module>();
  readonly requiresForTemplate = new Set<Module>();
  /** The code that defines its macros and their helpers, in the pieces that were run. */
  readonly forSyntax: (readonly Statement[])[] = [];
  readonly exportsForSyntax = new Map<string, Binding>();
  /** Names that the code of a macro has used ahead of their definitions, and what to say if none comes. */
  readonly awaited = new Map<Binding, SourceError>();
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
  /** Its top level, while that is being expanded. */
  body: Body | undefined;
  private macroRunner: CompileTime | undefined;
  /** The result, once there is one. */
  module: Module | undefined;
  /** The names that forms with mistakes might have defined. "" stands for any name. */
  readonly doubted: string[] = [];
  /** What was found to say of each name that is not defined. */
  readonly advice = new Map<string, Advice | undefined>();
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

  /** It is made when first needed, which for most modules is never. */
  get compileTime(): CompileTime {
    this.macroRunner ??= this.surroundings.compileTimeOf(this);
    return this.macroRunner;
  }

  /** Lets go of what only expansion needed, unless more interactions may come. */
  endExpansion(): void {
    this.body = undefined;
    if (!this.isInteractive) this.macroRunner = undefined;
  }

  beginExpansion(body: Body): void {
    this.body = body;
    this.macroRunner?.renew();
  }

  imported(name: string): Binding | undefined {
    return this.imports.get(name)?.binding ?? this.base.get(name);
  }

  /** Like `imported`, at any phase. It looks at the module's language only if `withLanguage`. */
  importedAt(name: string, phase: number, withLanguage: boolean): Binding | undefined {
    if (phase === 0) {
      const binding = withLanguage ? this.imported(name) : this.imports.get(name)?.binding;
      // A `for-template` import is at phase -1 in a macro's helper, and so at phase 0 in the code
      // that it writes.
      return binding ?? this.importedAt(name, -1, withLanguage);
    }
    const sources = this.shifted.get(phase) ?? [];
    const binding = sources.find((exports) => exports.has(name))?.get(name);
    if (binding || phase !== 1 || !withLanguage) return binding;
    return this.surroundings.libraries.find(FOR_SYNTAX + this.language)?.get(name);
  }

  importAt(phase: number, exports: Exports): void {
    const earlier = this.shifted.get(phase) ?? [];
    if (!earlier.includes(exports)) this.shifted.set(phase, [exports, ...earlier]);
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
      // A name that posn lacks, or that a program may redefine, never conflicts with an earlier
      // import.
      if (earlier && (binding.kind === "missing" || yields(binding))) continue;
      if (
        earlier &&
        earlier.binding !== binding &&
        earlier.binding.kind !== "missing" &&
        !yields(earlier.binding) &&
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
