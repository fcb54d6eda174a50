import { SourceError } from "../values/problem.ts";
import type { Binding, Place, Variable } from "./binding.ts";
import type { Datum, Identifier } from "./datum.ts";
import { parseExpression } from "./expression.ts";
import type { Scope } from "./scope.ts";
import { checkEarly } from "./skimming.ts";
import type { Statement } from "./tree.ts";

/**
 * A run of definitions and expressions that can all see each other. It is read in two passes:
 * `scan` binds every name, and only then does `finish` parse what the names stand for.
 */
export class Body {
  private readonly parsers: (() => Statement)[] = [];
  private readonly deferred: (() => void)[] = [];
  private readonly clashes: { name: string; error: SourceError }[] = [];
  private readonly revisions: ((statements: Statement[]) => void)[] = [];

  constructor(
    readonly scope: Scope,
    readonly place: Exclude<Place, "parameter">,
    /** The error for a local name that is defined twice. */
    private readonly clash = "define-values: duplicate binding name",
  ) {}

  get isTopLevel(): boolean {
    return this.place !== "local";
  }

  /** Binds what `datum` defines. Gives whether it was a definition, rather than an expression. */
  scan(datum: Datum): boolean {
    const keyword = datum.kind === "list" ? this.scope.lookup(datum.items[0]) : undefined;
    if (datum.kind === "list" && keyword?.kind === "form") {
      if (keyword.declare) {
        keyword.declare(datum, this);
        return true;
      }
      if (keyword.rewrite)
        return this.scanRewritten(keyword.name, keyword.rewrite(datum, this.scope));
    }
    const alone = this.scope.lookup(datum);
    // A test's name on its own is taken for a test with no operands.
    if (alone?.kind === "form" && alone.declare && alone.bare && this.isTopLevel)
      alone.declare({ kind: "list", items: [datum], span: datum.span }, this);
    // A form that we lack may define anything, so nothing after it can be trusted.
    if (keyword?.kind === "missing" && keyword.isForm) parseExpression(datum, this.scope);
    if (this.isTopLevel && this.scope.context.level) checkEarly(datum, this.scope);
    this.add(() => ({
      kind: "evaluate",
      expression: parseExpression(datum, this.scope),
      span: datum.span,
    }));
    return false;
  }

  private scanRewritten(keyword: string, rewritten: Datum): boolean {
    if (this.scan(rewritten)) return true;
    const parse = this.parsers.pop() as () => Statement & { kind: "evaluate" };
    this.add(() => {
      const { expression: expansion, span } = parse();
      return { kind: "evaluate", expression: { kind: "derived", keyword, expansion, span }, span };
    });
    return false;
  }

  /** Adds a statement, to be parsed in the second pass. */
  add(parse: () => Statement): void {
    this.parsers.push(parse);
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
    if (earlier?.kind === "variable" && earlier.place === "interaction") return earlier;
    const variable = this.scope.variable(identifier, this.place, firstOrderArity);
    this.bind(identifier, variable);
    return variable;
  }

  /** Does `scanMore` at the end of the first pass, when all other names are bound. */
  defer(scanMore: () => void): void {
    this.deferred.push(scanMore);
  }

  /** Lets `name` be bound once more, and throws `error` at the end of the first pass. */
  refuseLater(name: Identifier, error: SourceError): void {
    this.clashes.push({ name: name.name, error });
  }

  /** Throws if a name has been defined twice. */
  checkClashes(): void {
    if (this.clashes[0]) throw this.clashes[0].error;
  }

  /** Lets `change` add to the statements, once they have all been parsed. */
  revise(change: (statements: Statement[]) => void): void {
    this.revisions.push(change);
  }

  finish(): Statement[] {
    this.checkClashes();
    for (const scanMore of this.deferred) scanMore();
    const statements = this.parsers.map((parse) => parse());
    for (const change of this.revisions) change(statements);
    return statements;
  }
}
