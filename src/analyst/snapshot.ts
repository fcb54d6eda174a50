import type { Analysis, Listing, Mention, Mistake, Program } from "../racket/engine/index.ts";
import { decodeFile } from "../racket/engine/saved.ts";
import {
  type Datum,
  type Identifier,
  openerAround,
  type RichSource,
  type Span,
  Tokens,
  textOf,
} from "../racket/engine/text.ts";
import type { Binding, Scope } from "../racket/engine/tree.ts";
import { Problem } from "../racket/engine/values.ts";

/** A name as it is written at some place, and what it stands for. */
export type Occurrence = Mention | Listing;
export type Bound = Occurrence & { readonly binding: Binding };

/** The forms with names that expansion may never look up: in a macro's templates, or a design's tags. */
const HOLDS_UNREAD_NAMES =
  /^define-(syntax|simple-macro|for-syntax|match-expander)|^(begin-for-syntax|@htdf|@template)$/i;

/** What is known of one file at one time. Offsets are those of `source`, whose lines end in "\n". */
export class Snapshot {
  readonly source: RichSource;
  readonly tokens: Tokens;
  /** Absent if the file names no language that posn has, or could not be read at all. */
  readonly program: Program | undefined;
  readonly mistakes: readonly Mistake[];
  readonly mentions: readonly Mention[];
  private readonly listings: readonly Listing[];
  private index: Map<number, Occurrence[]> | undefined;

  constructor(
    readonly path: string,
    content: Uint8Array,
    { program, mistakes, mentions, listings }: Analysis,
    /** The files that it requires, itself or through others. */
    readonly needs: ReadonlySet<string>,
  ) {
    this.source = program?.source ?? sourceOf(path, content);
    this.tokens = new Tokens(this.source.text);
    this.program = program;
    this.mistakes = mistakes;
    this.mentions = mentions;
    this.listings = listings;
  }

  /** The names that are spelled out in the file, in no order. */
  occurrences(): Occurrence[] {
    return [...this.byStart().values()].flat();
  }

  /** Those that start at `offset`. A macro may give one name several meanings. */
  startingAt(offset: number): readonly Occurrence[] {
    return this.byStart().get(offset) ?? [];
  }

  /** The name that `offset` is in, or at either end of, if it means anything. */
  at(offset: number): Bound | undefined {
    const atom = this.tokens.atomAt(offset);
    return atom && this.startingAt(atom.start).find(isBound);
  }

  /** Is `mistake` that of a name which means nothing? */
  isUndefined({ span }: Mistake): boolean {
    const there = span?.source === this.source ? this.startingAt(span.start) : [];
    return there.some(({ binding }) => !binding);
  }

  /** What `name` would mean in `scope`, or else at the top level. */
  lookup(name: string, scope: Scope | undefined = this.program?.module.scope): Binding | undefined {
    return scope?.lookup({ kind: "identifier", name, span: this.spanOf(0, 0) });
  }

  /** The lists that are open at `offset`, outermost first. */
  listsAround(offset: number): Datum[] {
    const innermost = this.tokens.at(openerAround(this.tokens, offset) ?? -1)?.start ?? -1;
    const holds = ({ kind, span }: Datum): boolean =>
      kind === "list" && span.start <= innermost && innermost < span.end;
    const lists: Datum[] = [];
    for (let list = this.program?.forms.find(holds); list; list = itemsOf(list).find(holds))
      lists.push(list);
    return lists;
  }

  spanOf(start: number, end: number): Span {
    return { source: this.source, start, end };
  }

  /** The occurrences at each offset. They are indexed on demand, since few keystrokes lead to a question. */
  private byStart(): Map<number, Occurrence[]> {
    if (this.index) return this.index;
    const index = new Map<number, Occurrence[]>();
    this.index = index;
    const add = (each: Occurrence): void => {
      const { name, span, isSpelled } = each;
      if (!isSpelled || span.source !== this.source || !spells(span, name)) return;
      const others = index.get(span.start);
      if (others) others.push(each);
      else index.set(span.start, [each]);
    };
    this.mentions.forEach(add);
    this.listings.forEach(add);
    const unread =
      this.program?.forms.filter((form) => HOLDS_UNREAD_NAMES.test(headOf(form))) ?? [];
    for (const { name, span } of namesIn(unread)) {
      const binding = index.has(span.start) ? undefined : this.lookup(name);
      if (binding)
        add({ name, span, isSpelled: true, role: "use", binding, phase: 0, scope: undefined });
    }
    return index;
  }
}

/** The text of a file. It is empty if the file cannot be decoded, which is then among its mistakes. */
function sourceOf(name: string, content: Uint8Array): RichSource {
  try {
    return decodeFile(name, content);
  } catch (thrown) {
    if (thrown instanceof Problem) return { name, text: "" };
    throw thrown;
  }
}

/** Is `name` what is written at `span`? Bars and backslashes are no part of it, and a header may fold its case. */
export function spells(span: Span, name: string): boolean {
  const written = textOf(span);
  const plain = written === name ? name : written.replace(/\\(.)|\|/gs, "$1");
  return plain === name || plain.toLowerCase() === name;
}

export function isBound(occurrence: Occurrence): occurrence is Bound {
  return occurrence.binding !== undefined;
}

export function itemsOf(datum: Datum | undefined): readonly Datum[] {
  return datum?.kind === "list" ? datum.items : [];
}

/** The name that the list `datum` starts with, or "". */
export function headOf(datum: Datum | undefined): string {
  const [head] = itemsOf(datum);
  return head?.kind === "identifier" ? head.name : "";
}

/** The names in `data` that are not quoted. */
export function namesIn(data: readonly Datum[]): Identifier[] {
  const parts = [...data];
  for (const part of parts) {
    if (part.kind !== "list" || headOf(part) === "quote") continue;
    for (const item of part.items) parts.push(item);
    if (part.tail) parts.push(part.tail);
  }
  return parts.filter((part) => part.kind === "identifier");
}
