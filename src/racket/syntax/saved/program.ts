/** Finds how a program names its language: by `#lang`, DrRacket's header or a `module` form. */
import type { PrintStyle } from "../../values/print/style.ts";
import { SourceError, unsupported } from "../../values/problem.ts";
import { positionOf, type Span, textOf } from "../../values/span.ts";
import type { Datum } from "../datum.ts";
import type { Language } from "../level.ts";
import {
  ReadError,
  type ReadOptions,
  type RichSource,
  readAll,
  readOne,
  startOfCode,
  tokenAt,
  tokensOf,
} from "../reader/index.ts";
import { readOptionsFor, styleFor } from "./defaults.ts";
import { readHeader } from "./header.ts";
import { hasOwnNotation, languageNamed, levelOfModule, modulePathOf } from "./languages.ts";

export interface SavedProgram {
  readonly source: RichSource;
  readonly language: Language;
  /** Where the language is named. It is empty if the language is the caller's fallback. */
  readonly languageSpan: Span;
  /** The header's teachpacks, each as `require` would take it. */
  readonly teachpacks: readonly Datum[];
  readonly style: PrintStyle;
  /** How the forms were read, and so how interactions with the program should be. */
  readonly reading: ReadOptions;
  readonly forms: readonly Datum[];
}

/** What the caller adds to the way that a language is read. */
export type Shared = Pick<ReadOptions, "literals" | "mistakes">;

/** The program in `source`. It is in `fallback` if it names no language itself. */
export function readProgram(
  source: RichSource,
  fallback?: Language,
  shared: Shared = {},
): SavedProgram {
  const { kind, start, end } = tokenAt(source.text, startOfCode(source));
  const span = { source, start, end };
  if (kind === "language")
    return textOf(span) === "#reader" ? afterHeader(span, shared) : afterLang(span, shared);
  if (/^[([]\s*module\s/.test(source.text.slice(start))) return moduleForm(source, shared);
  if (fallback === undefined) throw noLanguage(span);
  return programIn(languageNamed(fallback), { source, start: 0, end: 0 }, shared);
}

/** The program whose forms follow `languageSpan`. */
function programIn(
  language: Language,
  languageSpan: Span,
  shared: Shared,
  options = readOptionsFor(language),
): SavedProgram {
  const reading = { ...options, ...shared };
  const { source, end } = languageSpan;
  const forms = readAll(source, { ...reading, start: end });
  return {
    source,
    language,
    languageSpan,
    teachpacks: [],
    style: styleFor(language),
    reading,
    forms,
  };
}

function afterHeader(word: Span, shared: Shared): SavedProgram {
  const { level, span, teachpacks, style, foldsCase } = readHeader(word);
  return { ...programIn(level, span, shared, { teaching: true, foldsCase }), teachpacks, style };
}

function afterLang(line: Span, shared: Shared): SavedProgram {
  const name = /^#(?:lang |!)(\S+)$/.exec(textOf(line))?.[1];
  if (name === undefined) throw new ReadError("expected a single space after `#lang`", line);
  const stray = /[^\w+/-]/u.exec(name)?.[0];
  if (stray !== undefined) {
    const allowed = "only alphanumeric, `-`, `+`, `_`, or `/` characters for `#lang`";
    throw new ReadError(`expected ${allowed}, found \`${stray}\``, line);
  }
  if (hasOwnNotation(name)) throw unsupported(`#lang ${name}`, line);
  if (name !== "s-exp") return programIn(languageNamed(name), line, shared);
  const path = readOne(line.source, { teaching: false, start: line.end });
  if (path === undefined) throw new ReadError("expected a module path after `#lang s-exp`", line);
  return programIn(languageOfModule(path), { ...line, end: path.span.end }, shared, {
    teaching: false,
  });
}

/** A file that is one `(module NAME LANGUAGE FORM ...)`. */
function moduleForm(source: RichSource, shared: Shared): SavedProgram {
  const reading = { teaching: false, ...shared };
  const [module, extra] = readAll(source, reading) as [Datum, ...Datum[]];
  const [, name, path, ...forms] = module.kind === "list" ? module.items : [];
  if (name?.kind !== "identifier" || path === undefined) {
    throw new SourceError("module: bad syntax", module.span);
  }
  if (extra !== undefined) {
    const message =
      "default-load-handler: expected a `module' declaration, but found an extra form";
    throw new SourceError(message, extra.span).withHint(
      "The module ends before this form. Move the form inside it.",
    );
  }
  const language = languageOfModule(path);
  const style = styleFor(language);
  return { source, language, languageSpan: path.span, teachpacks: [], style, reading, forms };
}

function languageOfModule(path: Datum): Language {
  const name = modulePathOf(path);
  if (name === undefined) throw unsupported(`the module language ${textOf(path.span)}`, path.span);
  return levelOfModule(name) ?? name;
}

function noLanguage(span: Span): SourceError {
  const { source } = span;
  const late = tokensOf(source.text).find(({ kind }) => kind === "language");
  if (late !== undefined) {
    const line = { source, start: late.start, end: late.end };
    const [word] = textOf(line).split(" ", 1);
    return new SourceError(`\`${word}\` must come before all of the file's code`, line).withHint(
      `Only comments may stand above it, but line ${positionOf(span).line} is not a comment.`,
    );
  }
  return new SourceError(
    "the file does not name its language: add a first line such as `#lang htdp/bsl` or `#lang racket`",
    span,
  ).withHint(
    "The teaching languages are htdp/bsl, htdp/bsl+, htdp/isl, htdp/isl+ and htdp/asl. On the command line, --lang chooses one without changing the file.",
  );
}
