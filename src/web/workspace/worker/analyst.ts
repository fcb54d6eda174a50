/** What the editor asks as one types: errors, names, and what a name means. Nothing is run. */
import { Loader, reportOfRefusal } from "../../../racket/engine/index.ts";
import type { Binding, Exports, Variable } from "../../../racket/syntax/binding.ts";
import type { Entry } from "../../../racket/syntax/entry.ts";
import type { Module } from "../../../racket/syntax/module.ts";
import type { Libraries } from "../../../racket/syntax/module-context.ts";
import { decodeFile } from "../../../racket/syntax/saved/index.ts";
import type { Expression, Failure, Statement } from "../../../racket/syntax/tree.ts";
import { nodesOf } from "../../../racket/syntax/uses.ts";
import type { Contract } from "../../../racket/values/contract.ts";
import type { Primitive } from "../../../racket/values/primitive.ts";
import { Problem, SourceError } from "../../../racket/values/problem.ts";
import type { Source, Span } from "../../../racket/values/span.ts";
import { folderOf } from "../files/file.ts";
import { headerOf } from "../files/language.ts";
import { WorkFolder } from "./host.ts";
import { definedNames, outlinesOf } from "./outline.ts";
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
    const source = sourceOf(project);
    const builtIn = [...this.outlined(source, project)]
      .filter(([name, { kind }]) => kind !== "missing" && !name.startsWith("#%"))
      .map(([name, { kind }]) => ({ name, isOwn: kind === "variable" }));
    return [...builtIn, ...[...definedNames(source).keys()].map((name) => ({ name, isOwn: true }))];
  }

  /** What `name` means, where it is written at `offset` or else at the top level. */
  explain(project: Project, name: string, offset?: number): Explanation | undefined {
    const source = sourceOf(project);
    const exact =
      offset === undefined
        ? undefined
        : this.bindingAt(project, offset + headerOf(source.text).length);
    const defined = definedNames(source).get(name);
    if (defined && !exact) return explainDefinition(defined);
    const binding = exact ?? this.outlined(source, project).get(name);
    if (binding?.kind === "variable") return explainVariable(binding);
    if (binding?.kind === "form" && binding.span) return explainDefinition(binding.span);
    return binding && explainBuiltIn(name, binding);
  }

  private bindingAt(project: Project, offset: number): Binding | undefined {
    const module = unlessProblem(() => this.parse(project));
    for (const node of module ? nodesIn(module) : []) {
      const isHere = node.span.start === offset;
      if (node.kind === "reference" && isHere && node.isAuthors) return node.target;
      const variable = boundBy(node).find(({ span }) => span.start === offset);
      if (variable) return variable;
    }
    return undefined;
  }

  private parse({ path, files }: Project): Module {
    return this.loaderOf(files).open(path).module;
  }

  /** What the file gets from its language, its requires and its structures. */
  private outlined({ text }: Source, { path, files }: Project): Exports {
    for (const outline of outlinesOf(text)) {
      const program = unlessProblem(() =>
        this.loaderOf(files).parse(path, outline, folderOf(path)),
      );
      const scope = program?.module.scope;
      if (scope) return new Map([...scope.context.visible(), ...scope.definitions()]);
    }
    return new Map();
  }

  private loaderOf(files: Project["files"]): Loader {
    return new Loader(new WorkFolder(files), { libraries: this.libraries });
  }
}

function sourceOf({ path, files }: Project): Source {
  return decodeFile(path, new WorkFolder(files).read(path));
}

function unlessProblem<T>(parse: () => T): T | undefined {
  try {
    return parse();
  } catch (thrown) {
    if (thrown instanceof Problem) return undefined;
    throw thrown;
  }
}

function boundBy(node: Expression | Statement): readonly Variable[] {
  if (node.kind === "lambda") return node.params;
  return node.kind === "define" ? [node.variable] : [];
}

/** The dots of a template fail when they are reached, but writing them is no mistake. */
function isMistake(node: Expression | Statement): node is Failure {
  if (node.kind !== "failure" || !(node.problem instanceof SourceError)) return false;
  return !node.problem.message.startsWith("..");
}

function nodesIn(module: Module): (Expression | Statement)[] {
  return [module, ...module.scope.context.submodules.values()].flatMap(nodesOf);
}

function explainBuiltIn(name: string, binding: Binding): Explanation | undefined {
  const { doc, example } = binding as Partial<Entry>;
  if (doc === undefined) return undefined;
  return { usage: binding.kind === "primitive" ? usageOf(name, binding) : name, doc, example };
}

function explainVariable({ span, place, name }: Variable): Explanation {
  if (place !== "parameter") return explainDefinition(span);
  return { usage: name, doc: "A parameter.", definition: placeOf(span) };
}

function explainDefinition(span: Span): Explanation {
  const definition = placeOf(span);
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
  const word = ({ name }: Contract): string => name.replace(/\?$|\/c$/, "");
  const more = rest ? [word(rest), "..."] : [];
  return `(${[name, ...params.map(word), ...optional.map((each) => `[${word(each)}]`), ...more].join(" ")})`;
}
