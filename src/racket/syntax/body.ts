import { SourceError, unsupported } from "../values/problem.ts";
import type { Span } from "../values/span.ts";
import type { Binding, Place, Variable } from "./binding.ts";
import type { Datum, Identifier } from "./datum.ts";
import { isMacro, parseExpression } from "./expression.ts";
import { MACRO } from "./form.ts";
import { complain, recovering, salvageDefinition } from "./recovery.ts";
import type { Scope } from "./scope.ts";
import { checkEarly } from "./skimming.ts";
import type { Expression, Statement } from "./tree.ts";

/**
 * A run of definitions and expressions that can all see each other. It is read in two passes:
 * `scan` binds every name, and only then does `finish` parse what the names stand for.
 */
export class Body {
  private readonly parsers: (() => Statement)[] = [];
  private readonly deferred: (() => void)[] = [];
  private readonly clashes: { name: string; error: SourceError }[] = [];
  private readonly revisions: ((statements: Statement[]) => void)[] = [];
  private readonly ending: Datum[] = [];
  /** Whether the first pass is over. */
  isScanned = false;
  /** How many calls of `scan` are under way. */
  private scanning = 0;

  constructor(
    readonly scope: Scope,
    readonly place: Exclude<Place, "parameter">,
    /** The error for a local name that is defined twice. */
    private readonly clash = "define-values: duplicate binding name",
  ) {}

  /** Whether a definition of one name may turn out to be a method's, as in a class. */
  get mayDefineMethods(): boolean {
    return false;
  }

  get isTopLevel(): boolean {
    return this.place !== "local";
  }

  private get isOutermost(): boolean {
    return this.isTopLevel && this.scope.phase === 0;
  }

  /** Binds what `datum` defines. Gives whether it was a definition, rather than an expression. */
  scan(datum: Datum): boolean {
    const pending = [datum];
    let isDefinition = false;
    this.scanning++;
    try {
      for (let next = pending.pop(); next; next = pending.pop()) {
        const form = next;
        if (this.isOutermost && this.scanning === 1) this.scope.context.facts.beginForm();
        const defines = recovering(
          this.scope,
          () => this.scanForm(form, pending),
          (problem) => {
            salvageDefinition(form, this, problem);
            return true;
          },
        );
        isDefinition ||= defines;
      }
    } finally {
      this.scanning--;
    }
    return isDefinition;
  }

  /** Rewrites `written` until it shows what it is. The forms spliced in for it join `pending`. */
  private scanForm(written: Datum, pending: Datum[]): boolean {
    const { scope } = this;
    let keyword: string | undefined;
    for (let datum = written; ; ) {
      const head = datum.kind === "list" ? datum.items[0] : datum;
      const form = scope.lookup(head);
      if (form?.kind !== "form") return this.scanExpression(datum, form, keyword, written);
      scope.note(head, form);
      if (form.macro) {
        datum = form.macro.expand(datum, scope, this);
      } else if (datum.kind !== "list") {
        // A bare `check-expect`, with no parentheses, gets the error of a test with no operands.
        if (form.declare && form.bare && this.isTopLevel)
          form.declare({ kind: "list", items: [datum], span: datum.span }, this);
        return this.scanExpression(datum, form, keyword, written);
      } else if (form.splice || form.declare) {
        for (const part of form.splice?.(datum).toReversed() ?? []) pending.push(part);
        form.declare?.(datum, this);
        return true;
      } else if (form.rewrite) {
        datum = form.rewrite(datum, scope);
      } else {
        return this.scanExpression(datum, form, keyword, written);
      }
      keyword ??= form.macro ? MACRO : form.name;
    }
  }

  /** `datum` starts with a name for `head`, and is what the form `keyword`, if any, made of `written`. */
  private scanExpression(
    datum: Datum,
    head: Binding | undefined,
    keyword: string | undefined,
    written: Datum,
  ): false {
    const { scope } = this;
    const { span } = keyword === MACRO ? written : datum;
    // A form that we lack may define anything, so nothing after it can be trusted.
    if (datum.kind === "list" && head?.kind === "missing" && head.isForm)
      throw unsupported(head.name, datum.items[0]?.span);
    if (this.isTopLevel && scope.dialectOf(datum).level) checkEarly(datum, scope);
    // As in Racket, a macro that is defined below its use at the top level is too late, and is an
    // error.
    const callee = this.place === "module" && !head && datum.kind === "list" && datum.items[0];
    this.add(() => {
      if (callee && isMacro(scope.lookup(callee))) parseExpression(callee, scope);
      const expansion = parseExpression(datum, scope);
      const expression: Expression = keyword
        ? { kind: "derived", keyword, expansion, span }
        : expansion;
      return { kind: "evaluate", expression, span };
    });
    return false;
  }

  /** Adds a statement, to be parsed in the second pass. */
  add(parse: () => Statement): void {
    this.parsers.push(this.inThisForm(parse));
  }

  /** `work`, with the names that it meets counted as the present top-level form's. */
  private inThisForm<T>(work: () => T): () => T {
    if (!this.isOutermost) return work;
    const { facts } = this.scope.context;
    const { current } = facts;
    return () => {
      facts.current = current;
      return work();
    };
  }

  bind(identifier: Identifier, binding: Binding): void {
    const isRefused = this.clashes.some(({ name }) => name === identifier.name);
    if (this.place !== "interaction" && this.scope.own(identifier) && !isRefused) {
      const message = this.isTopLevel ? "module: identifier already defined" : this.clash;
      const hint = `${identifier.name} is defined twice.`;
      throw new SourceError(message, identifier.span).withHint(hint);
    }
    this.scope.bind(identifier, binding);
  }

  /** Binds `identifier` to a variable: a new one, unless an earlier interaction made it. */
  define(identifier: Identifier, firstOrderArity?: number): Variable {
    const earlier = this.scope.own(identifier);
    if (earlier?.kind === "variable" && earlier.place === "interaction") {
      this.scope.context.awaited.delete(earlier);
      this.scope.note(identifier, earlier, "binder");
      return earlier;
    }
    const variable = this.variable(identifier, firstOrderArity);
    this.bind(identifier, variable);
    return variable;
  }

  /** A new variable for a definition here, which is not bound yet. */
  variable(identifier: Identifier, firstOrderArity?: number): Variable {
    return this.scope.variable(identifier, this.place, firstOrderArity);
  }

  /** Defines `name` as the expression `value`, as Racket's `define` does. */
  addDefinition(name: Identifier, value: Datum, span: Span, hasHeader: boolean): void {
    const variable = this.define(name);
    this.add(() => ({
      kind: "define",
      variable,
      value: parseExpression(value, this.scope, name.name),
      hasHeader,
      span,
    }));
  }

  /** Does `scanMore` at the end of the first pass, when all other names are bound. */
  defer(scanMore: () => void): void {
    this.deferred.push(this.inThisForm(scanMore));
  }

  /** Adds `datum` after all the other forms. */
  addAtEnd(datum: Datum): void {
    this.ending.push(datum);
  }

  /** Lets `name` be bound once more, and throws `error` at the end of the first pass. */
  refuseLater(name: Identifier, error: SourceError): void {
    this.clashes.push({ name: name.name, error });
  }

  /** Throws if a name has been defined twice. */
  checkClashes(): void {
    for (const { error } of this.clashes.splice(0)) complain(this.scope, error);
  }

  /** Lets `change` add to the statements, once they have all been parsed. */
  revise(change: (statements: Statement[]) => void): void {
    this.revisions.push(change);
  }

  finish(): Statement[] {
    this.checkClashes();
    const { scope } = this;
    const statements: Statement[] = [];
    this.isScanned = true;
    do {
      for (const datum of this.ending.splice(0)) this.scan(datum);
      // Scanning a deferred form may add others to the list, and this loop reaches those too.
      for (const scanMore of this.deferred) recovering(scope, scanMore);
      this.deferred.length = 0;
      this.parseAdded(statements);
    } while (this.ending.length > 0);
    for (const change of this.revisions) recovering(scope, () => change(statements));
    return statements;
  }

  private parseAdded(statements: Statement[]): void {
    for (const parse of this.parsers.splice(0)) {
      const statement: Statement | undefined = recovering(this.scope, parse);
      if (statement && this.isOutermost) this.scope.context.facts.attribute(statement);
      // A definition that a macro has lifted out of the statement comes before it.
      if (this.parsers.length > 0) this.parseAdded(statements);
      if (statement) statements.push(statement);
    }
  }
}
