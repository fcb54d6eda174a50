/** What the editor asks as one types: errors, names, and what a name means. Nothing is run. */
import { Loader, reportOfRefusal } from "../../../racket/engine/index.ts";
import type { Binding, Variable } from "../../../racket/syntax/binding.ts";
import type { Entry } from "../../../racket/syntax/entry.ts";
import type { Module } from "../../../racket/syntax/module.ts";
import type { Libraries } from "../../../racket/syntax/module-context.ts";
import type { Expression, Failure, Statement } from "../../../racket/syntax/tree.ts";
import { isAuthors, nodesOf } from "../../../racket/syntax/uses.ts";
import type { Primitive } from "../../../racket/values/primitive.ts";
import { SourceError } from "../../../racket/values/problem.ts";
import { folderOf } from "../files/file.ts";
import { languageLineOf } from "../files/language.ts";
import { WorkFolder } from "./host.ts";
import type { Note, Place, Project } from "./protocol.ts";
import { noteOf, placeOf } from "./showing.ts";

export interface Explanation {
  /** How it is called, or the line that defines it. */
  readonly usage: string;
  /** The reference's sentence, or the comments above the student's own definition. */
  readonly doc: string;
  readonly example?: Entry["example"];
  readonly definition?: Place;
}

export interface Name {
  readonly name: string;
  readonly isOwn: boolean;
}

const MOST_COMMENT_LINES = 8;

export class Analyst {
  /** While a file is being typed it seldom parses, so its names are those that it last had. */
  private readonly lastSound = new Map<string, Module>();

  constructor(private readonly libraries: Libraries) {}

  /** The mistakes that can be seen without running the file. */
  check(project: Project): Note[] {
    try {
      // A mistake within a test fails only that test, so it waits in the tree.
      return nodesIn(this.parse(project)).flatMap((node) =>
        isMistake(node) ? noteOf(node.problem) : [],
      );
    } catch (thrown) {
      const { error } = reportOfRefusal(thrown);
      return error ? [noteOf(error)] : [];
    }
  }

  /** The names that are in force at the file's top level. */
  names(project: Project): Name[] {
    const scope = this.roughly(project)?.scope;
    const bindings = new Map([
      ...(scope?.context.visible() ?? []),
      ...(scope?.definitions() ?? []),
    ]);
    return [...bindings]
      .filter(([name, { kind }]) => kind !== "missing" && !name.startsWith("#%"))
      .map(([name, { kind }]) => ({ name, isOwn: kind === "variable" }));
  }

  /** What `name` means, where it is written at `offset` or else at the top level. */
  explain(project: Project, name: string, offset?: number): Explanation | undefined {
    const scope = this.roughly(project)?.scope;
    const binding =
      (offset === undefined ? undefined : this.bindingAt(project, offset)) ??
      scope?.definitions().get(name) ??
      scope?.context.imported(name);
    if (binding?.kind === "variable") return explainVariable(binding);
    if (binding === undefined || !("doc" in binding)) return undefined;
    const { doc, example } = binding as Binding & Entry;
    return { usage: binding.kind === "primitive" ? usageOf(name, binding) : name, doc, example };
  }

  private bindingAt(project: Project, offset: number): Binding | undefined {
    try {
      for (const node of nodesIn(this.parse(project))) {
        if (node.kind === "reference" && node.span.start === offset && isAuthors(node))
          return node.target;
        const bound =
          node.kind === "lambda" ? node.params : node.kind === "define" ? [node.variable] : [];
        const variable = bound.find(({ span }) => span.start === offset);
        if (variable) return variable;
      }
    } catch {
      // Until the file parses again, only its top-level names are known.
    }
    return undefined;
  }

  private parse({ path, files }: Project): Module {
    const { module } = this.loaderOf(files).open(path);
    this.lastSound.set(path, module);
    return module;
  }

  /** The file as it last parsed or, failing that, just its language and its libraries. */
  private roughly({ path, files }: Project): Module | undefined {
    const text = String(files.find((file) => file.path === path)?.content);
    const line = languageLineOf(text);
    const known = this.lastSound.get(path);
    if (line === undefined || known?.scope.context.language === line.language) return known;
    const outline = [
      text.slice(line.from, line.to),
      ...(text.match(/^\(require [^()]*\)/gm) ?? []),
    ];
    try {
      return this.loaderOf(files).parse(path, outline.join("\n"), folderOf(path)).module;
    } catch {
      return undefined;
    }
  }

  private loaderOf(files: Project["files"]): Loader {
    return new Loader(new WorkFolder(files), { libraries: this.libraries });
  }
}

/** The dots of a template fail when they are reached, but writing them is no mistake. */
function isMistake(node: Expression | Statement): node is Failure {
  if (node.kind !== "failure" || !(node.problem instanceof SourceError)) return false;
  return !node.problem.message.startsWith("..");
}

function nodesIn(module: Module): (Expression | Statement)[] {
  return [module, ...module.scope.context.submodules.values()].flatMap(nodesOf);
}

function explainVariable({ span, place, name }: Variable): Explanation {
  const definition = placeOf(span);
  if (place === "parameter") return { usage: name, doc: "A parameter.", definition };
  const lines = span.source.text.split("\n", definition.line);
  const usage = (lines.pop() as string).trim();
  // Courses put a function's tests either below it, or between it and its purpose.
  const above = lines.slice(lines.findLastIndex((line) => /^\s*($|\(define|#)/.test(line)) + 1);
  const comments = above.filter((line) => /^\s*;/.test(line)).slice(-MOST_COMMENT_LINES);
  return {
    usage,
    doc: comments.map((line) => line.replace(/^\s*;+ ?/, "")).join("\n"),
    definition,
  };
}

/** "(substring string natural [natural])". */
function usageOf(name: string, { params, optional = [], rest }: Primitive): string {
  const word = ({ name }: { readonly name: string }): string =>
    name === "any/c"
      ? "any"
      : name.replace(/\?$/, "").replace(/^([^(].*) /, (words) => words.replaceAll(" ", "-"));
  const more = rest ? [word(rest), "..."] : [];
  return `(${[name, ...params.map(word), ...optional.map((each) => `[${word(each)}]`), ...more].join(" ")})`;
}
