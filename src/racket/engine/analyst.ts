/** What an editor asks as one types: mistakes, names, and what a name means. Only macros are run. */
import type { Files } from "../runtime/host.ts";
import type { Binding, Exports, Variable } from "../syntax/binding.ts";
import type { Entry } from "../syntax/entry.ts";
import type { Libraries } from "../syntax/module-context.ts";
import { isBuiltIn } from "../syntax/uses.ts";
import type { Contract } from "../values/contract.ts";
import type { Primitive } from "../values/primitive.ts";
import { positionOf, type Span } from "../values/span.ts";
import { type Analysis, analyze, type Mistake } from "./analysis.ts";
import { Loader } from "./loader.ts";

export interface Explanation {
  /** How it is called, or the line that defines it. */
  readonly usage: string;
  /** The reference's sentence, or the comments above the student's own definition. */
  readonly doc: string;
  readonly example?: Entry["example"];
  readonly definition?: Span;
}

export interface Name {
  readonly name: string;
  readonly isOwn: boolean;
}

const MOST_COMMENT_LINES = 8;

/** Answers questions about the file at `path`, as it is when this is made. It may have mistakes. */
export class Analyst {
  private readonly analysis: Analysis;

  constructor(files: Files, path: string, libraries?: Libraries) {
    const full = files.resolve(".", path);
    const loader = new Loader(files, { libraries });
    this.analysis = analyze(loader, path, files.read(full), files.folderOf(full));
  }

  get mistakes(): readonly Mistake[] {
    return this.analysis.mistakes;
  }

  /** The names that are in force at the file's top level. */
  names(): Name[] {
    return [...this.topLevel()]
      .filter(([name, { kind }]) => kind !== "missing" && !name.startsWith("#%"))
      .map(([name, binding]) => ({ name, isOwn: !isBuiltIn(binding) }));
  }

  /** What `name` means, where it is written at `offset` or else at the top level. */
  explain(name: string, offset?: number): Explanation | undefined {
    const { program, mentions } = this.analysis;
    const here = mentions.find(
      ({ span, isSpelled }) =>
        isSpelled && span.start === offset && span.source === program?.source,
    );
    const found = here?.binding ?? this.topLevel().get(name);
    const binding = found?.kind === "struct" && !isBuiltIn(found) ? found.type : found;
    if (binding?.kind === "variable") return explainVariable(binding);
    if (binding?.kind === "form" && binding.span) return explainDefinition(binding.span);
    return binding && explainBuiltIn(name, binding);
  }

  private topLevel(): Exports {
    const scope = this.analysis.program?.module.scope;
    return new Map(scope && [...scope.context.visible(), ...scope.definitions()]);
  }
}

function explainBuiltIn(name: string, binding: Binding): Explanation | undefined {
  const { doc, example } = binding as Partial<Entry>;
  if (doc === undefined) return undefined;
  return { usage: binding.kind === "primitive" ? usageOf(name, binding) : name, doc, example };
}

function explainVariable({ span, place, name }: Variable): Explanation {
  if (place !== "parameter") return explainDefinition(span);
  return { usage: name, doc: "A parameter.", definition: span };
}

function explainDefinition(span: Span): Explanation {
  const lines = span.source.text.split("\n", positionOf(span).line);
  const usage = (lines.pop() as string).trim();
  // Courses put a function's tests either below it, or between it and its purpose.
  const above = lines.slice(lines.findLastIndex((line) => /^\s*($|\(define|#)/.test(line)) + 1);
  const comments = above.filter((line) => /^\s*;/.test(line)).slice(-MOST_COMMENT_LINES);
  return {
    usage,
    doc: comments.map((line) => line.replace(/^\s*;+ ?/, "")).join("\n"),
    definition: span,
  };
}

/** "(substring string natural [natural])". */
function usageOf(name: string, { params, optional = [], rest }: Primitive): string {
  const word = ({ name }: Contract): string => name.replace(/\?$|\/c$/, "");
  const more = rest ? [word(rest), "..."] : [];
  return `(${[name, ...params.map(word), ...optional.map((each) => `[${word(each)}]`), ...more].join(" ")})`;
}
