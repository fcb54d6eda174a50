/**
 * Guesses what a program's functions take from how it uses its values. It is type inference by
 * unification, except that a clash makes a union, since programs have mixed data.
 */
import { circle } from "../image/index.ts";
import type {
  Call,
  Expression,
  Statement,
  StructDefinition,
  Target,
} from "../racket/engine/tree.ts";
import {
  arityOf,
  charOf,
  contractAt,
  isList,
  isNumber,
  itemsOf,
  Picture,
  type Primitive,
  Str,
  symbolNamed,
  type Value,
  Vector,
} from "../racket/engine/values.ts";
import { DEEPEST } from "./changes.ts";
import { type Atom, functionOf, listOf, Shape, type Structure } from "./shape.ts";

/** A contract tells what it asks for by the samples that it accepts. */
const SAMPLES: readonly (readonly [Atom, Value])[] = [
  ["number", 1],
  ["string", new Str("a")],
  ["symbol", symbolNamed("a")],
  ["char", charOf("a")],
  ["boolean", true],
  ["image", new Picture(circle(1, "solid", "red"))],
];

const asked = (...atoms: Atom[]): Shape => new Shape({ asked: atoms });
const any = (): Shape => new Shape();

/** The shapes of some primitives' operands, of which the last may repeat, and then of their result. */
const RULES: readonly (readonly [RegExp, (a: Shape, b: Shape) => Shape[]])[] = [
  [/^(first|second|third|fourth|last|cad*r)$/, (a) => [listOf(a), a]],
  [/^(rest|cd+r|reverse|append|remove-duplicates)$/, (a) => [listOf(a), listOf(a)]],
  [/^(cons|remove|remove-all|member|memq|memv)$/, (a) => [a, listOf(a), listOf(a)]],
  [/^member\?$/, (a) => [a, listOf(a), any()]],
  [/^(list|vector)$/, (a) => [a, listOf(a)]],
  [/^(length|cons\?|pair\?|list\?)$/, (a) => [listOf(a), any()]],
  [/^(empty|null)\?$/, () => [asked("empty"), any()]],
  [/^(list|vector)-ref$/, (a) => [listOf(a), asked("number"), a]],
  [/^(take|drop|list-tail)$/, (a) => [listOf(a), asked("number"), listOf(a)]],
  [/^(assoc|assq|assv)$/, (a) => [a, listOf(listOf(a)), listOf(a)]],
  [/^map$/, (a, b) => [functionOf([a], b), listOf(a), listOf(b)]],
  [/^append-map$/, (a, b) => [functionOf([a], listOf(b)), listOf(a), listOf(b)]],
  [/^filter(-not)?$/, (a) => [functionOf([a], asked("boolean")), listOf(a), listOf(a)]],
  [/^(andmap|ormap|count)$/, (a) => [functionOf([a], asked("boolean")), listOf(a), any()]],
  [/^(argmin|argmax|findf)$/, (a) => [functionOf([a], any()), listOf(a), a]],
  [/^fold[lr]$/, (a, b) => [functionOf([a, b], b), b, listOf(a), b]],
  [/^(quick)?sort$/, (a) => [listOf(a), functionOf([a, a], asked("boolean")), listOf(a)]],
  [/^build-list$/, (a) => [asked("number"), functionOf([asked("number")], a), listOf(a)]],
  [/^apply$/, (a, b) => [functionOf([a], b), listOf(a), b]],
  [/^(list->string)$/, () => [listOf(asked("char")), any()]],
  [/^(implode|string-join)$/, () => [listOf(asked("string")), any()]],
  [/^(explode|string->list)$/, (a) => [asked("string"), listOf(a)]],
  [/^([<>]?=|[<>]|.*[<=>]\?|eqv?\?|equal\?)$/, (a) => [a, any()]],
  [/^([-+]|min|max|add1|sub1)$/, (a) => [a, a]],
  [/^(abs|negative\?|positive\?|sgn)$/, () => [asked("negative"), any()]],
  [/^(floor|ceiling|round|truncate)$/, () => [asked("number", "fraction"), any()]],
  [/^(number|real|integer)\?$/, () => [asked("number"), any()]],
  [/^string\?$/, () => [asked("string"), any()]],
  [/^symbol\?$/, () => [asked("symbol"), any()]],
  [/^(boolean\?|false\?|not)$/, () => [asked("boolean"), any()]],
];

export class Shapes {
  /** The atoms that are written in the program. */
  readonly literals: Value[] = [];
  private readonly targets = new Map<Target, Shape>();
  private readonly posn: Structure = { make: "make-posn", fields: [any(), any()] };
  private readonly structures = new Map<Target, Structure>();

  private depth = 0;

  constructor(statements: readonly Statement[]) {
    for (const statement of statements) this.visit(statement);
  }

  of(target: Target): Shape {
    if (target.kind === "constant") return this.ofValue(target.value);
    const shape = this.targets.get(target) ?? any();
    this.targets.set(target, shape);
    return shape;
  }

  private visit(statement: Statement): void {
    if (statement.kind === "define") this.of(statement.variable).merge(this.infer(statement.value));
    if (statement.kind === "define-values") this.infer(statement.value);
    if (statement.kind === "define-struct") this.declare(statement);
    if (statement.kind === "evaluate") this.infer(statement.expression);
    if (statement.kind === "test") for (const operand of statement.operands) this.infer(operand);
  }

  private declare({ shape, type, parent, procedures }: StructDefinition): void {
    const inherited = (parent && this.structures.get(parent)?.fields) ?? [];
    const make = procedures.find(({ operation }) => operation.role === "make")?.variable.name;
    const structure = {
      make: make ?? shape.name,
      fields: [...inherited, ...shape.fields.map(any)],
    };
    this.structures.set(type, structure);
    for (const { variable, operation } of procedures) {
      const field = "field" in operation ? inherited.length + operation.field : 0;
      this.of(variable).merge(procedureOf(structure, operation.role, field));
    }
  }

  private infer(expression: Expression): Shape {
    const shape = ++this.depth > DEEPEST ? any() : this.inferByKind(expression);
    this.depth--;
    return shape;
  }

  private inferByKind(expression: Expression): Shape {
    const either = (parts: readonly Expression[]): Shape =>
      parts.reduce((shape, part) => shape.merge(this.infer(part)), any());
    const ask = (question: Expression | undefined): void => {
      if (question) this.infer(question).merge(asked("boolean"));
    };
    switch (expression.kind) {
      case "quoted":
        return this.ofValue(expression.value);
      case "reference": {
        const { target } = expression;
        if (target.kind !== "primitive") return this.of(target);
        return this.ofPrimitive(target, Math.max(arityOf(target).min, target.rest ? 2 : 0));
      }
      case "lambda":
        return functionOf(
          expression.params.map((param) => this.of(param)),
          this.infer(expression.body),
        );
      case "call":
        return this.ofCall(expression);
      case "if":
        ask(expression.question);
        return either([expression.consequent, expression.alternative]);
      case "cond":
        for (const { question } of expression.clauses) ask(question);
        return either(expression.clauses.map(({ answer }) => answer));
      case "and":
      case "or":
        expression.operands.slice(0, expression.strict ? undefined : -1).forEach(ask);
        return either(expression.strict ? [] : expression.operands.slice(-1));
      case "local":
        for (const statement of expression.statements) this.visit(statement);
        return this.infer(expression.body);
      case "begin":
        for (const effect of expression.effects) this.infer(effect);
        return this.infer(expression.result);
      case "set!":
        this.of(expression.variable).merge(this.infer(expression.value));
        return any();
      case "attempt":
        return either([...expression.tries, expression.otherwise]);
      case "derived":
        return this.infer(expression.expansion);
      default:
        return any();
    }
  }

  private ofCall({ callee, args }: Call): Shape {
    const result = any();
    const operands = args.map((arg) => this.infer(arg));
    const primitive = callee.kind === "reference" ? callee.target : undefined;
    if (primitive?.kind !== "primitive") {
      this.infer(callee).merge(functionOf(operands, result));
      return result;
    }
    // A function with optional parameters is made from a plain one.
    if (primitive.parameters) return operands[0] ?? result;
    this.ofPrimitive(primitive, args.length).merge(functionOf(operands, result));
    return result;
  }

  private ofPrimitive(primitive: Primitive, count: number): Shape {
    const { name } = primitive;
    if (name === "make-posn") return procedureOf(this.posn, "make", 0);
    if (/^posn(\?|-x|-y)$/.test(name))
      return procedureOf(this.posn, name === "posn?" ? "test" : "get", name === "posn-y" ? 1 : 0);
    const rule = RULES.find(([names]) => names.test(name))?.[1](any(), any()) ?? [any()];
    const result = rule.pop() as Shape;
    const params = Array.from({ length: Math.min(count, arityOf(primitive).max) }, (_, index) => {
      const { accepts } = contractAt(primitive, index);
      const atoms = SAMPLES.filter(([, sample]) => accepts(sample)).map(([atom]) => atom);
      const shape = rule[index] ?? rule.at(-1) ?? any();
      return atoms.length === 1 ? shape.merge(asked(...atoms)) : shape;
    });
    return functionOf(params, result);
  }

  private ofValue(value: Value): Shape {
    const items = value instanceof Vector ? value.items : value && isList(value) && itemsOf(value);
    if (items) return listOf(items.reduce((all, item) => all.merge(this.ofValue(item)), any()));
    if (isNumber(value) || value instanceof Str) this.literals.push(value);
    return new Shape({ literals: [value] });
  }
}

function procedureOf(structure: Structure, role: string, field: number): Shape {
  const instance = new Shape({ structure });
  const part = structure.fields[field] ?? any();
  if (role === "make") return functionOf(structure.fields, instance);
  if (role === "set") return functionOf([instance, part], any());
  return functionOf([instance], role === "get" ? part : any());
}
