/** The one syntax tree. Every name in it is resolved, and every node has its span. */
import type { Primitive } from "../values/primitive.ts";
import type { Halt, SourceError } from "../values/problem.ts";
import type { Span } from "../values/span.ts";
import type { StructOperation, StructShape } from "../values/struct.ts";
import type { Value } from "../values/value.ts";
import type { Target, Variable } from "./binding.ts";

interface Node<Kind> {
  readonly kind: Kind;
  readonly span: Span;
}

export type Expression =
  | Quoted
  | Reference
  | Lambda
  | Call
  | If
  | Cond
  | Logic
  | Local
  | Begin
  | Assignment
  | Attempt
  | Backtrack
  | Derived
  | Failure;

/** A literal, or quoted data. */
export interface Quoted extends Node<"quoted"> {
  readonly value: Value;
}

export interface Reference extends Node<"reference"> {
  readonly target: Target;
  /** Whether the program names it, or a macro of the program does, and not a built-in form. */
  readonly isAuthors?: boolean;
}

/** Optional, rest and keyword parameters are derived from this. */
export interface Lambda extends Node<"lambda"> {
  readonly name: string | undefined;
  readonly params: readonly Variable[];
  readonly body: Expression;
  /** Set if its first parameter holds an object. All the methods of a class share that variable. */
  readonly isMethod?: true;
}

export interface Call extends Node<"call"> {
  readonly callee: Expression;
  readonly args: readonly Expression[];
  /** If any argument has a keyword: that of each argument, or `undefined`. */
  readonly keywords?: readonly (string | undefined)[];
}

/** In the teaching languages a question must be a boolean. `strict` names the form that insists. */
interface Questioning {
  readonly strict: string | undefined;
}

export interface If extends Node<"if">, Questioning {
  readonly question: Expression;
  readonly consequent: Expression;
  readonly alternative: Expression;
}

/** With no true question, a strict one is an error and any other gives void. */
export interface Cond extends Node<"cond">, Questioning {
  readonly clauses: readonly Clause[];
}

export interface Clause {
  /** An `else` clause has none. */
  readonly question: Expression | undefined;
  readonly answer: Expression;
}

export interface Logic extends Node<"and" | "or">, Questioning {
  readonly operands: readonly Expression[];
}

/** Runs its statements in order, then its body. The keywords differ only in scope. */
export interface Local extends Node<"local"> {
  readonly keyword: "local" | "letrec" | "let" | "let*";
  readonly statements: readonly Statement[];
  readonly body: Expression;
}

export interface Begin extends Node<"begin"> {
  readonly effects: readonly Expression[];
  readonly result: Expression;
}

export interface Assignment extends Node<"set!"> {
  readonly variable: Variable;
  readonly value: Expression;
}

/** The value of the first of `tries` that does not end in a `Backtrack`. `match` is made of these. */
export interface Attempt extends Node<"attempt"> {
  readonly tries: readonly Expression[];
  readonly otherwise: Expression;
}

/** Gives up the try that it is in tail position of, and goes on with the next. */
export type Backtrack = Node<"backtrack">;

/** A form that means the same as `expansion`, such as `match` or `big-bang`. */
export interface Derived extends Node<"derived"> {
  readonly keyword: string;
  readonly expansion: Expression;
}

/** A mistake, or something unsupported, that counts only if the program gets there. */
export interface Failure extends Node<"failure"> {
  readonly problem: SourceError | Halt;
  /** The name of the real Racket function that it stands for, if it is one that posn lacks. */
  readonly lacked?: string;
}

export type Statement = Definition | ValuesDefinition | StructDefinition | Evaluation | Test;

export interface Definition extends Node<"define"> {
  readonly variable: Variable;
  readonly value: Expression;
  /** Written as `(define (f x) ...)`. */
  readonly hasHeader: boolean;
}

export interface ValuesDefinition extends Node<"define-values"> {
  readonly variables: readonly Variable[];
  readonly value: Expression;
}

export interface StructDefinition extends Node<"define-struct"> {
  readonly shape: StructShape;
  /** Holds the structure type itself. */
  readonly type: Variable;
  readonly parent: Target | undefined;
  readonly guard: Expression | undefined;
  /** Gives a vector: the automatic fields' value, and then a pair of each property and its value. */
  readonly settings?: Expression;
  readonly procedures: readonly {
    readonly variable: Variable;
    readonly operation: StructOperation;
  }[];
}

/** An expression among definitions. At the top level its value is printed. */
export interface Evaluation extends Node<"evaluate"> {
  readonly expression: Expression;
}

/** `check-expect` or one of its family. `check` is called with a thunk for each operand. */
export interface Test extends Node<"test"> {
  readonly check: Primitive;
  readonly operands: readonly Expression[];
}

/** The expressions and statements directly inside `node`, in the order written. */
export function partsOf(node: Expression | Statement): readonly (Expression | Statement)[] {
  switch (node.kind) {
    case "quoted":
    case "reference":
    case "failure":
    case "backtrack":
      return [];
    case "lambda":
      return [node.body];
    case "call":
      return [node.callee, ...node.args];
    case "if":
      return [node.question, node.consequent, node.alternative];
    case "cond":
      return node.clauses.flatMap(({ question, answer }) =>
        question ? [question, answer] : answer,
      );
    case "and":
    case "or":
    case "test":
      return node.operands;
    case "local":
      return [...node.statements, node.body];
    case "begin":
      return [...node.effects, node.result];
    case "set!":
    case "define":
    case "define-values":
      return [node.value];
    case "attempt":
      return [...node.tries, node.otherwise];
    case "derived":
      return [node.expansion];
    case "define-struct":
      return [node.guard ?? [], node.settings ?? []].flat();
    case "evaluate":
      return [node.expression];
  }
}

/** Calls `visit` on `node` and on everything inside it, in the order written. */
export function walk(
  node: Expression | Statement,
  visit: (node: Expression | Statement) => void,
): void {
  const pending = [node];
  for (let next = pending.pop(); next; next = pending.pop()) {
    visit(next);
    const parts = partsOf(next);
    for (let at = parts.length - 1; at >= 0; at--) pending.push(parts[at] as Expression);
  }
}

export function variablesOf(statement: Statement): readonly Variable[] {
  switch (statement.kind) {
    case "define":
      return [statement.variable];
    case "define-values":
      return statement.variables;
    case "define-struct":
      return [statement.type, ...statement.procedures.map(({ variable }) => variable)];
    default:
      return [];
  }
}

/** `expression` without the note of the form that it was derived from. */
export function expanded(expression: Expression): Exclude<Expression, Derived> {
  let inner = expression;
  while (inner.kind === "derived") inner = inner.expansion;
  return inner;
}
