/** From the data definitions in a file's comments to their templates. */
import type { Diagnostic } from "../../racket/engine/index.ts";
import { isLevel, type Language } from "../../racket/engine/levels.ts";
import { readProgram } from "../../racket/engine/saved.ts";
import { type RichSource, type Span, tokensOf } from "../../racket/engine/text.ts";
import { Problem } from "../../racket/engine/values.ts";
import { keyOf } from "../data/built-in.ts";
import { readDefinitions } from "../data/definitions.ts";
import type { Glossary } from "../data/glossary.ts";
import { type DataType, type Heading, Unreadable } from "../data/type.ts";
import { TypeReader } from "../data/type-reader.ts";
import type { Draft } from "../drafts.ts";
import { phrasesOf } from "../phrases.ts";
import { type Writing, writingIn } from "../writing.ts";
import { type Subject, TemplateWriter } from "./writer.ts";

export interface Template {
  /** What it is the template for: `Bullet`, or `[List-of Bullet]`. */
  readonly type: string;
  /** A signature and a function, ready to paste into the file. */
  readonly code: string;
  /** The first line of the data definition that called for it. */
  readonly span: Span;
  /** The name of its function. */
  readonly name: string;
  /** The function alone. */
  readonly definition: string;
  /** The names of the templates that it calls. */
  readonly calls: readonly string[];
  /** The template of that name which the file has already. Pasting `code` would then define it twice. */
  readonly existing?: { readonly span: Span; readonly isSame: boolean };
}

export interface Templates {
  /** Those asked for, and every other that they call. */
  readonly templates: readonly Template[];
  /** For each definition that could not be read: its line, and the expected form as the hint. */
  readonly problems: readonly Diagnostic[];
  /** The names of all of the file's data definitions. */
  readonly defined: readonly string[];
}

export interface TemplateOptions {
  /** The one type to write for: a defined name in any case, or one such as `[List-of Bullet]`. */
  readonly type?: string;
  /** The language of a file that names none. By default it is a teaching language. */
  readonly language?: Language;
}

/** The templates for the data definitions in `source`, whose code may be unfinished or wrong. */
export function templatesFor(source: RichSource, options: TemplateOptions = {}): Templates {
  const writing = writingIn(source);
  const { definitions, glossary } = readDefinitions(writing);
  // Only the teaching languages allow `...` as an expression.
  const prefix = isLevel(languageOf(source) ?? options.language ?? "bsl") ? "" : "#;\n";
  const present = templatesIn(writing, prefix === "");
  const taken = [...glossary.declarations.names].filter((name) => !present.get(name)?.isLive);
  const writer = new TemplateWriter(definitions, new Set(taken));
  const headings = [...definitions.keys()];
  const spans = new Map(headings.map((heading) => [writer.subjectOf(heading), heading.span]));
  const wanted =
    options.type === undefined
      ? new Map(spans)
      : asked(options.type, source, headings, glossary, writer);
  const templates: Template[] = [];
  const problems: Diagnostic[] = [];
  for (const [subject, span] of wanted) {
    const { title, functionName } = subject;
    try {
      const { code, calls } = writer.write(subject);
      const draft = present.get(functionName);
      templates.push({
        type: title,
        span,
        code: `;; ${functionName} : ${title} -> ???\n${prefix}${code}`,
        name: functionName,
        definition: code,
        calls: [...calls].map((called) => called.functionName),
        existing: draft && { span: draft.span, isSame: spaced(draft.text) === spaced(code) },
      });
      for (const called of calls)
        if (!wanted.has(called)) wanted.set(called, spans.get(called) ?? span);
    } catch (thrown) {
      if (!(thrown instanceof Unreadable)) throw thrown;
      const message = `cannot write a template for ${title}: ${thrown.message}`;
      problems.push({ message, hint: thrown.hint, span: thrown.span ?? span });
    }
  }
  return { templates, problems, defined: headings.map(({ title }) => title) };
}

/** The templates that the file has, by name. Where templates run, a commented one cannot be called. */
function templatesIn({ drafts }: Writing, mustRun: boolean): Map<string, Draft> {
  const usable = drafts.filter(
    ({ hasDots, parameters, isLive, lines }) =>
      hasDots && parameters.length === 1 && lines.length === 0 && (isLive || !mustRun),
  );
  return new Map(usable.map((draft) => [draft.name, draft]));
}

function spaced(code: string): string {
  return code.replace(/\s+/g, " ");
}

/** The subjects that `name` stands for, each with the line that defines it. */
function asked(
  name: string,
  source: RichSource,
  headings: readonly Heading[],
  glossary: Glossary,
  writer: TemplateWriter,
): Map<Subject, Span> {
  const key = keyOf(name.trim());
  const defined = headings.filter(({ title, names }) =>
    [title, ...names].some((each) => keyOf(each) === key),
  );
  if (defined.length > 0)
    return new Map(defined.map((each) => [writer.subjectOf(each), each.span]));
  const span = { source, start: source.text.length, end: source.text.length };
  try {
    const reader = new TypeReader(glossary, { title: name, names: [name], parameters: [], span });
    const { type, rest } = reader.leading(phrasesOf(name));
    return new Map(rest.length === 0 && isKnown(type) ? [[writer.subjectFor(type), span]] : []);
  } catch (thrown) {
    if (thrown instanceof Unreadable) return new Map();
    throw thrown;
  }
}

function isKnown(type: DataType): boolean {
  return type.kind === "named" ? type.heading !== undefined : type.kind !== "literal";
}

/** The language that `source` names, whatever mistakes come after that. */
function languageOf(source: RichSource): Language | undefined {
  const line = tokensOf(source.text).find(({ kind }) => kind === "language");
  if (line === undefined) return /^\s*\(module\s/m.test(source.text) ? "racket" : undefined;
  const text = source.text.slice(line.start, line.end);
  try {
    // DrRacket writes its `#reader` header only for the teaching languages.
    return text === "#reader" ? "bsl" : readProgram({ name: source.name, text }).language;
  } catch (thrown) {
    if (thrown instanceof Problem) return undefined;
    throw thrown;
  }
}
