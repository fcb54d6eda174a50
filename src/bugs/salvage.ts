/** Takes the tests out of a student's file, whatever state the rest of it is in. */

import { FileError, type Files } from "../racket/engine/host.ts";
import {
  type Libraries,
  type Program,
  type Report,
  reportOfRefusal,
} from "../racket/engine/index.ts";
import type { Language } from "../racket/engine/levels.ts";
import { decodeFile, readProgram, type SavedProgram } from "../racket/engine/saved.ts";
import {
  type Datum,
  ReadError,
  type RichSource,
  readOne,
  type Span,
} from "../racket/engine/text.ts";
import {
  type CompileTime,
  type Exports,
  keywordOf,
  MacroRunner,
  type Module,
  type ModuleContext,
  parseProgram,
} from "../racket/engine/tree.ts";
import { Problem, SourceError } from "../racket/engine/values.ts";

/** The library through which a student's file gets staff's definitions. */
const STAFF = "posn/staff";

/** Each costs another parse. */
const MOST_LEFT_OUT = 300;

export interface SalvageOptions {
  readonly files: Files;
  readonly libraries: Libraries;
  /** The language of a file that does not name one. */
  readonly language: Language;
  /** These take the place of the student's own definitions of the same names. */
  readonly replacing: Exports;
  /** These are there for a student who does not define them. */
  readonly supplying: Exports;
}

/** A form that could not be read or does not compile. */
export interface LeftOut {
  readonly span: Span;
  readonly refusal: Report;
}

export class Salvage {
  readonly leftOut: LeftOut[] = [];
  private readonly programs = new Map<string, Program | undefined>();

  constructor(private readonly options: SalvageOptions) {}

  /** What compiles of the file `name`. Throws if it is no program at all. */
  open(name: string): Program {
    const { files } = this.options;
    const path = files.resolve(".", name);
    if (!this.programs.has(path)) {
      this.programs.set(path, undefined);
      const saved = this.read(decodeFile(name, files.read(path)));
      const folder = files.folderOf(path);
      this.programs.set(path, { ...saved, folder, module: this.parse(saved, folder) });
    }
    const program = this.programs.get(path);
    if (program === undefined) throw new FileError("it cannot be loaded");
    return program;
  }

  /** After a mistake in brackets, reading goes on at the next line that starts with one. */
  private read(source: RichSource): SavedProgram {
    const { language } = this.options;
    try {
      return readProgram(source, language);
    } catch (thrown) {
      if (!(thrown instanceof ReadError)) throw thrown;
    }
    const { text } = source;
    const nextForm = (from: number): number =>
      text.indexOf("\n(", from) + 1 || /* there is none */ text.length;
    let start = text.startsWith("(") ? 0 : nextForm(0);
    const heading = readProgram({ ...source, text: text.slice(0, start) }, language);
    const forms = [...heading.forms];
    while (start < text.length && this.leftOut.length < MOST_LEFT_OUT) {
      try {
        const form = readOne(source, { ...heading.reading, start });
        if (form) forms.push(form);
        start = form?.span.end ?? text.length;
      } catch (thrown) {
        const opener = /^(?:\s|;.*)*/.exec(text.slice(start))?.[0].length ?? 0;
        const span = { source, start: start + opener, end: nextForm(start + opener) };
        this.leftOut.push({ span, refusal: reportOfRefusal(thrown) });
        start = span.end;
      }
    }
    return { ...heading, source, forms };
  }

  private parse(saved: SavedProgram, folder: string): Module {
    const { replacing, supplying, libraries: others } = this.options;
    const own = saved.forms.map(nameDefinedBy);
    const isLacking = (name: string): boolean =>
      !own.some((defined) => defined !== undefined && isPartOf(name, defined));
    const staff = new Map([...[...supplying].filter(([name]) => isLacking(name)), ...replacing]);
    const libraries: Libraries = {
      find: (name) => (name === STAFF ? staff : others.find(name)),
      homesOf: (name) => others.homesOf(name),
    };
    const load = (path: string, span: Span): Module => this.require(folder, path, span);
    const macros = new MacroRunner(this.options.files);
    const compileTimeOf = (context: ModuleContext): CompileTime =>
      macros.compileTimeOf(context, folder);
    const library: Datum = { kind: "identifier", name: STAFF, span: saved.languageSpan };
    const teachpacks = [...saved.teachpacks, library];
    let forms = saved.forms.filter((_, index) => !replacing.has(own[index] ?? ""));
    for (;;) {
      try {
        return parseProgram({ ...saved, teachpacks, forms }, { libraries, load, compileTimeOf });
      } catch (thrown) {
        const at = thrown instanceof Problem ? thrown.span : undefined;
        const culprit = at && formAround(at, forms);
        if (!culprit || this.leftOut.length >= MOST_LEFT_OUT) throw thrown;
        this.leftOut.push({ span: culprit.span, refusal: reportOfRefusal(thrown) });
        forms = without(culprit, forms);
      }
    }
  }

  private require(folder: string, path: string, span: Span): Module {
    const { files, replacing } = this.options;
    try {
      const { module } = this.open(files.resolve(folder, path));
      // Export staff's definitions directly. The file's `provide` may omit them or add contracts.
      for (const [name, binding] of replacing) module.scope.context.exports.set(name, binding);
      return module;
    } catch (thrown) {
      if (!(thrown instanceof FileError || thrown instanceof Problem)) throw thrown;
      throw new SourceError(`${path} cannot be loaded`, span);
    }
  }
}

/** The name after `define`, `define-struct` or their like. */
function nameDefinedBy(form: Datum): string | undefined {
  if (form.kind !== "list" || !/^(define|struct$)/.test(keywordOf(form))) return undefined;
  let header = form.items[1];
  while (header?.kind === "list") [header] = header.items;
  return header?.kind === "identifier" ? header.name : undefined;
}

/** Could `name` be among those that a definition of `defined` makes, if that is a structure's? */
function isPartOf(name: string, defined: string): boolean {
  const bare = name.replace(/^(make|set)-/, "");
  return (
    name === defined || [defined, `${defined}?`].includes(bare) || bare.startsWith(`${defined}-`)
  );
}

function isSubmodule(form: Datum): form is Datum & { kind: "list" } {
  return form.kind === "list" && keywordOf(form) === "module+";
}

/** The one of `forms`, or of those in a `module+` among them, that holds `span`. */
function formAround(span: Span, forms: readonly Datum[]): Datum | undefined {
  const form = forms.find(
    (each) =>
      each.span.source === span.source &&
      each.span.start <= span.start &&
      span.end <= each.span.end,
  );
  return (form && isSubmodule(form) && formAround(span, form.items.slice(2))) || form;
}

function without(culprit: Datum, forms: readonly Datum[]): Datum[] {
  return forms
    .filter((form) => form !== culprit)
    .map((form) => (isSubmodule(form) ? { ...form, items: without(culprit, form.items) } : form));
}
