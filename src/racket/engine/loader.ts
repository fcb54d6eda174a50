import { Compiler, type CompilerOptions } from "../compiler/index.ts";
import { BuiltInLibraries } from "../library/libraries.ts";
import { FileError, type Files } from "../runtime/host.ts";
import { isLevel, type Language } from "../syntax/level.ts";
import { type Module, parseProgram } from "../syntax/module.ts";
import type { Libraries } from "../syntax/module-context.ts";
import { openProgram, type SavedProgram } from "../syntax/saved/index.ts";
import { Problem, SourceError } from "../values/problem.ts";
import type { Span } from "../values/span.ts";
import type { Value } from "../values/value.ts";
import { MacroRunner } from "./compile-time.ts";

/** A module that was read from a file, with what the file says about running it. */
export interface Program extends SavedProgram {
  readonly module: Module;
  readonly folder: string;
}

export interface LoaderOptions extends CompilerOptions {
  /** The language of files that do not name one. */
  readonly language?: Language;
  /** Loaders can share these, which saves assembling them again. */
  readonly libraries?: Libraries;
}

/** Reads, parses and compiles each file once, for any number of runs. */
export class Loader {
  readonly compiler: Compiler;
  readonly macros: MacroRunner;
  /** The full path of every file that it has been asked for, whether or not it could be loaded. */
  readonly paths = new Set<string>();
  private readonly libraries: Libraries;
  private readonly programs = new Map<string, Program>();
  private readonly loading: string[] = [];
  /** Equal literal strings and numbers are `eq?` even in different files. */
  private readonly literals = new Map<string, Value>();

  constructor(
    private readonly files: Files,
    private readonly options: LoaderOptions = {},
  ) {
    this.compiler = new Compiler(options);
    this.macros = new MacroRunner(files);
    this.libraries = options.libraries ?? new BuiltInLibraries();
  }

  /** The program in the file `name`. Throws a `Problem`, or a `FileError` if it cannot be read. */
  open(name: string): Program {
    const path = this.files.resolve(".", name);
    this.paths.add(path);
    let program = this.programs.get(path);
    if (program === undefined) {
      this.loading.push(path);
      try {
        program = this.parse(name, this.files.read(path), this.files.folderOf(path));
      } finally {
        this.loading.pop();
      }
      this.programs.set(path, program);
    }
    return program;
  }

  /** Like `open`, but `name` may also be that of a built-in library, such as "posn/simon". */
  openModule(name: string): Program {
    const isFile = this.files.kind(this.files.resolve(".", name)) === "file";
    return isFile || isLevel(name) || !this.libraries.find(name)
      ? this.open(name)
      : this.blank(`(require ${name})`);
  }

  /** A program that holds only `text`, in the loader's language or else in `#lang racket`. */
  blank(text = ""): Program {
    return this.parse("interactions", text, undefined, this.options.language ?? "racket");
  }

  /**
   * The program that `content` holds, as if it were a file in `folder`.
   * If `mistakes` is given it collects those of this file, and the program is not fit to run.
   */
  parse(
    name: string,
    content: Uint8Array | string,
    folder = this.files.resolve(".", "."),
    language = this.options.language,
    mistakes?: Problem[],
  ): Program {
    const saved = openProgram(name, content, language, { literals: this.literals, mistakes });
    const load = (path: string, span: Span): Module =>
      this.require(this.files.resolve(folder, path), span);
    const module = parseProgram(saved, {
      libraries: this.libraries,
      load,
      compileTimeOf: (context) => this.macros.compileTimeOf(context, folder),
      mistakes,
    });
    return { ...saved, module, folder };
  }

  private require(written: string, span: Span): Module {
    // Racket takes the two endings to name one module, and prefers the newer.
    const endings = [".rkt", ".ss"].map((ending) => written.replace(/\.(rkt|ss)$/, ending));
    const path = endings.find((each) => this.files.kind(each) === "file") ?? written;
    if (this.loading.includes(path)) {
      const cycle = [...this.loading.slice(this.loading.indexOf(path)), path];
      const hint = `The files require each other: ${cycle.map((each) => each.split(/[/\\]/).at(-1)).join(" → ")}.`;
      throw new SourceError("standard-module-name-resolver: cycle in loading", span).withHint(hint);
    }
    try {
      return this.open(path).module;
    } catch (error) {
      if (error instanceof Problem) error.requiredAt = span;
      if (!(error instanceof FileError)) throw error;
      throw new SourceError("open-input-file: cannot open module file", span).withHint(
        `${path}: ${error.message}.`,
      );
    }
  }
}
