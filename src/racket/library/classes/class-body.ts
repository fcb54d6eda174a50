/**
 * The clauses of a class, as they are expanded. A method becomes a function that takes the object
 * first. A field is a variable that lives in a slot of that object. All else makes up the initializer.
 */
import type { Variable } from "../../syntax/binding.ts";
import { Body } from "../../syntax/body.ts";
import { type Datum, type Identifier, renamed } from "../../syntax/datum.ts";
import { parseExpression } from "../../syntax/expression.ts";
import { complain } from "../../syntax/recovery.ts";
import type { Scope } from "../../syntax/scope.ts";
import type { Definition } from "../../syntax/tree.ts";
import { TEMPORARY } from "../../syntax/writer.ts";
import type { Span } from "../../values/span.ts";
import { symbolNamed } from "../../values/text.ts";
import type { MethodKind, Plan } from "./deriving.ts";
import { classError, methodName, parseMethod, refusal } from "./methods.ts";
import type { Inits } from "./model.ts";

/** A member's name within the class, and the one that it has outside. */
export interface Names {
  readonly inner: Identifier;
  readonly outer: symbol;
}

export interface DeclaredMethod extends Names {
  readonly kind: MethodKind | "private" | "inherited";
  /** Whether `super` and `inner` may name it. */
  readonly hasSuper: boolean;
  readonly hasInner: boolean;
}

/** The order in which a transparent object shows its fields. */
const FIELD_SOURCES = ["field", "init-field", "private", "inherit-field"] as const;

interface Field {
  readonly source: (typeof FIELD_SOURCES)[number];
  readonly outer?: symbol;
}

const DUPLICATE = "duplicate declared identifier";

export class ClassBody extends Body {
  /** Hold the object, the class, and the object's `Initialization`. */
  readonly self: Variable;
  readonly owner: Variable;
  readonly initialization: Variable;
  /** Each method, with the variable that holds its function if this class gives it one. */
  readonly methods = new Map<DeclaredMethod, Variable | undefined>();
  readonly inits: { readonly names: Names; readonly isOptional: boolean }[] = [];
  rest: Inits["rest"];
  inspector: Datum | undefined;
  /** What only the initializer can see. */
  readonly initVariables: Identifier[] = [];
  private readonly fields = new Map<Variable, Field>();
  /** The variables of plain definitions. One is a field, unless it turns out to be a method. */
  private readonly defined = new Map<Variable, DeclaredMethod | undefined>();
  private methodScope: Scope;

  constructor(
    outer: Scope,
    private readonly datum: Datum,
    private readonly name: string | undefined,
  ) {
    super(outer.child(), "local", `class: ${DUPLICATE}`);
    this.scope.enclosure = this;
    this.methodScope = this.scope;
    this.self = this.hidden("this");
    this.owner = this.hidden();
    this.initialization = this.hidden();
  }

  private hidden(name = TEMPORARY): Variable {
    return this.scope.variable(renamed(this.datum, name), "parameter");
  }

  override get mayDefineMethods(): boolean {
    return true;
  }

  override variable(identifier: Identifier): Variable {
    return this.field(identifier, { source: "private" });
  }

  /** A new variable for a field, which is not bound yet. */
  field(identifier: Identifier, field: Field): Variable {
    const slot = { object: this.self, key: this.hidden() };
    const variable = { ...super.variable(identifier), slot };
    this.fields.set(variable, field);
    return variable;
  }

  override addDefinition(name: Identifier, value: Datum, span: Span): void {
    const { scope } = this;
    if (scope.own(name)) throw classError(DUPLICATE, name);
    const field = this.variable(name);
    this.defined.set(field, undefined);
    // Whether this is a field or a method is not known yet, so it is recorded as a binder later.
    scope.bindImport(name, field);
    this.add((): Definition => {
      const method = this.defined.get(field);
      scope.note(name, scope.own(name), "binder");
      if (!method) {
        const parsed = parseExpression(value, scope, name.name);
        return { kind: "define", variable: field, value: parsed, hasHeader: false, span };
      }
      const title = `${name.name} method${this.name === undefined ? "" : ` in ${this.name}`}`;
      const parsed = parseMethod(value, this.methodScope, title, this.self);
      const variable = this.methods.get(method) as Variable;
      return { kind: "define", variable, value: parsed, hasHeader: false, span };
    });
  }

  /** Binds the names of the methods, once every clause has been scanned. */
  bindMethods(): void {
    const { scope } = this;
    const outerNames = new Set<symbol>();
    for (const method of this.methods.keys()) {
      const { inner, outer, kind } = method;
      const isPublic = typeof kind === "object";
      const mistake =
        this.claimDefinition(method) ??
        (isPublic && outerNames.has(outer) ? "duplicate declared external method name" : undefined);
      if (mistake) complain(scope, classError(mistake, inner));
      if (isPublic) outerNames.add(outer);
      const body = this.methods.get(method);
      const form = methodName(method, this.self, body);
      scope.bindImport(inner, form);
      // If the method has a definition, that is where its name is bound, and this is only a use.
      if (body?.span !== inner.span) scope.note(inner, form, body ? "use" : "binder");
    }
    this.methodScope = scope.child();
    this.methodScope.enclosure = this;
    for (const name of this.initVariables)
      this.methodScope.bindImport(
        name,
        refusal(name, "cannot use non-field init variable in a method"),
      );
  }

  /** Takes for `method` the definition of its name, if it needs one. Gives what is wrong, if anything. */
  private claimDefinition(method: DeclaredMethod): string | undefined {
    const { inner, kind } = method;
    const earlier = this.scope.own(inner);
    const isDefined = earlier?.kind === "variable" && this.defined.has(earlier);
    const isAbstract = typeof kind === "object" && kind.isAbstract;
    if (isAbstract && isDefined) return "method declared as abstract but was defined";
    if (isAbstract || kind === "inherited") return earlier && DUPLICATE;
    if (!isDefined) return earlier ? DUPLICATE : "method declared as concrete but not defined";
    this.fields.delete(earlier);
    this.defined.set(earlier, method);
    this.methods.set(method, this.scope.variable({ ...inner, span: earlier.span }, "local"));
    return undefined;
  }

  /** The variables that hold the slots, in the order of the plan: own fields, then inherited ones. */
  get keys(): Variable[] {
    return this.orderedFields().flatMap(([{ slot }]) => slot?.key ?? []);
  }

  private orderedFields(): [Variable, Field][] {
    const rank = ([, { source }]: [Variable, Field]): number => FIELD_SOURCES.indexOf(source);
    return [...this.fields].sort((a, b) => rank(a) - rank(b));
  }

  get plan(): Plan {
    const fields = this.orderedFields().map(([, field]) => field);
    const methods = [...this.methods.keys()];
    const isInherited = ({ source }: Field): boolean => source === "inherit-field";
    return {
      name: this.name,
      inits: { names: this.inits.map(({ names }) => names.outer), rest: this.rest },
      fields: fields.filter((field) => !isInherited(field)).map(({ outer }) => outer),
      inheritedFields: fields.filter(isInherited).flatMap(({ outer }) => outer ?? []),
      methods: methods.flatMap(({ outer, kind }) =>
        typeof kind === "object" ? { name: outer, kind } : [],
      ),
      inheritedMethods: methods.flatMap(({ outer, kind }) => (kind === "inherited" ? outer : [])),
    };
  }
}

/** The names in `part`: one for both, or the inner and the outer in parentheses. */
export function namesIn(part: Datum | undefined): Names | undefined {
  const [inner, outer, extra] = part?.kind === "list" && !part.tail ? part.items : [part, part];
  if (inner?.kind !== "identifier" || outer?.kind !== "identifier" || extra) return undefined;
  return { inner, outer: symbolNamed(outer.name) };
}
