/** What expansion learns of a module's names, as it meets them. */
import type { Span } from "../values/span.ts";
import type { Binding, StructName } from "./binding.ts";
import { BorrowedSpan, type Identifier } from "./datum.ts";
import type { Scope } from "./scope.ts";
import type { Statement } from "./tree.ts";

/** A name in a program, or in the template of a macro that the program uses. */
export interface Mention {
  /** As it is spelled there. The binding may have another name of its own. */
  readonly name: string;
  readonly span: Span;
  /** False if `span` holds only what it comes from, such as a structure's name for its selector. */
  readonly isSpelled: boolean;
  /** Whether it makes the binding, refers to it, or is what a `set!` changes. */
  readonly role: "binder" | "use" | "assignment";
  /** Absent if the name is not defined. */
  readonly binding: Binding | undefined;
  /** 0 in the program itself, and 1 in the code of its macros. */
  readonly phase: number;
  /** Where it stands. It is kept only when all of a file's mistakes are wanted, as in an editor. */
  readonly scope: Scope | undefined;
}

/** A name that stands for a binding without using it, and so matters only to an editor. */
export interface Listing extends Pick<Mention, "name" | "span" | "isSpelled"> {
  /** As in `only-in`; the new name in `rename-in` or `rename-out`; or a field, for its selector. */
  readonly role: "import" | "alias" | "field";
  readonly binding: Binding;
  readonly scope?: undefined;
}

export class Facts {
  /** The mentions of each top-level form. Those of the form being expanded are `current`. */
  private readonly forms: Mention[][] = [];
  private readonly statements = new Map<Statement, readonly Mention[]>();
  current: Mention[] = [];
  readonly listings: Listing[] = [];
  readonly structures: StructName[] = [];

  constructor() {
    this.forms.push(this.current);
  }

  beginForm(): void {
    this.current = [];
    this.forms.push(this.current);
  }

  /** What a built-in form wrote is no fact about the program. */
  note(
    { name, span, isWritten }: Identifier,
    role: Mention["role"],
    binding: Binding | undefined,
    scope: Scope,
  ): void {
    if (isWritten) return;
    const isSpelled = !(span instanceof BorrowedSpan);
    const kept = scope.context.surroundings.mistakes && scope;
    this.current.push({ name, span, isSpelled, role, binding, phase: scope.phase, scope: kept });
  }

  list({ name, span, isWritten }: Identifier, role: Listing["role"], binding: Binding): void {
    const isSpelled = !(span instanceof BorrowedSpan);
    if (!isWritten) this.listings.push({ name, span, isSpelled, role, binding });
  }

  /** Notes that `statement` came from the current form. */
  attribute(statement: Statement): void {
    this.statements.set(statement, this.current);
  }

  /** The mentions in `statements`, or else in the whole module. */
  mentions(statements?: readonly Statement[]): Mention[] {
    const forms = statements?.map((statement) => this.statements.get(statement) ?? []);
    const all: Mention[] = [];
    for (const form of new Set(forms ?? this.forms)) addDistinct(form, all);
    return all;
  }
}

/** A form may look at one of its parts more than once. */
function addDistinct(mentions: readonly Mention[], all: Mention[]): void {
  const seen = new Map<Span, Mention[]>();
  for (const mention of mentions) {
    const { span, role, binding } = mention;
    const there = seen.get(span);
    if (there?.some((other) => other.role === role && other.binding === binding)) continue;
    if (there) there.push(mention);
    else seen.set(span, [mention]);
    all.push(mention);
  }
}
