/** Terms as they are written. It extends the teaching languages' notation for values to code. */
import type { Variable } from "../syntax/binding.ts";
import type { Definition, Lambda, Local } from "../syntax/tree.ts";
import { numberToTeachingString } from "../values/numbers/index.ts";
import { writeSymbol } from "../values/print/atoms.ts";
import { call, Form, type Notation, type Shown } from "../values/print/form.ts";
import type { TeachingStyle } from "../values/print/style.ts";
import { TeachingPrinter } from "../values/print/teaching.ts";
import { Procedure } from "../values/procedure.ts";
import type { Opaque, Value } from "../values/value.ts";
import { Closure } from "./closure.ts";
import type { Loop } from "./sugar.ts";
import type { Term } from "./terms.ts";
import { asWritten } from "./written.ts";

/** How a program's steps are written. */
export interface Dialect {
  readonly style: TeachingStyle;
  /** Whether a student's function is shown as its `lambda`, rather than by name. */
  readonly showsLambdas: boolean;
  /** Whether clauses and bindings are in square brackets. */
  readonly hasBrackets: boolean;
}

/** A term among the items of a `Form`. Like a value, it is shown only once it is reached. */
export class Code implements Opaque {
  readonly typeName = "code";

  constructor(readonly term: Term) {}
}

/** The name that `value` is shown as, if it is shown as one. */
export function nameShownFor(value: Value, { showsLambdas, style }: Dialect): string | undefined {
  if (value instanceof Closure) return showsLambdas ? undefined : value.label;
  if (value instanceof Procedure) return value.signature.name;
  return value === null && style.constantsAsNames ? "empty" : undefined;
}

/** Shows the outermost layer of a value, or of the term in a `Code`. */
export function notationOf(dialect: Dialect): Notation {
  const style = { ...dialect.style, notation: "constructor", showSharing: false } as const;
  const printer = new TeachingPrinter(null, style, {
    bare: false,
    longBooleans: true,
    number: (n) => numberToTeachingString(n, style.decimals),
  });
  const showData = printer.whole().notation as Notation;
  const code = (term: Term): Code => new Code(term);
  const clause = (items: Form["items"]): Form =>
    dialect.hasBrackets ? new Form("[", items, "]") : new Form("(", items, ")");

  function showValue(value: Value): Shown {
    if (value instanceof Code) return showTerm(value.term);
    const name = nameShownFor(value, dialect);
    if (name !== undefined) return writeSymbol(name);
    return value instanceof Closure ? showTerm(value.lambda) : showData(value);
  }

  function showTerm(term: Term): Shown {
    switch (term.kind) {
      case "quoted":
        return showValue(term.value);
      case "reference": {
        const { target } = term;
        const isBoolean = target.kind === "constant" && typeof target.value === "boolean";
        return isBoolean ? showValue(target.value) : writeSymbol(target.name);
      }
      case "lambda":
        return call("lambda", [namesOf(term.params), code(term.body)]);
      case "call":
        if (term.keywords) return asWritten(term, code);
        return new Form("(", [term.callee, ...term.args].map(code), ")");
      case "if":
        return call("if", [term.question, term.consequent, term.alternative].map(code));
      case "cond": {
        const clauses = term.clauses.map(({ question, answer }) =>
          clause([question ? code(question) : "else", code(answer)]),
        );
        return call("cond", clauses);
      }
      case "and":
      case "or":
        return call(term.kind, term.operands.map(code));
      case "test":
        return call(term.check.name, term.operands.map(code));
      case "local":
        return showLocal(term);
      case "define":
        return showDefinition(term);
      case "define-struct":
        return call("define-struct", [term.shape.name, clause(term.shape.fields)]);
      case "evaluate":
        return new Form("", [code(term.expression)], "");
      case "derived":
        return term.keyword === "recur" ? showLoop(term.expansion as Loop) : asWritten(term, code);
      default:
        return asWritten(term, code);
    }
  }

  function showDefinition({ variable, value, hasHeader }: Definition): Form {
    if (!hasHeader || value.kind !== "lambda") {
      return call("define", [writeSymbol(variable.name), code(value)]);
    }
    return call("define", [namesOf([variable, ...value.params]), code(value.body)]);
  }

  function showLocal(local: Local): Shown {
    const { keyword, statements, body } = local;
    if (keyword === "local") return call(keyword, [clause(statements.map(code)), code(body)]);
    if (!statements.every((each) => each.kind === "define")) return asWritten(local, code);
    const bindings = statements.map(({ variable, value }) => bindingOf(variable, value));
    return call(keyword, [new Form("(", bindings, ")"), code(body)]);
  }

  function showLoop({ statements: [{ variable, value }], body: { args } }: Loop): Form {
    const { params, body } = value as Lambda;
    const bindings = params.map((param, index) => bindingOf(param, args[index] as Term));
    return call("recur", [writeSymbol(variable.name), new Form("(", bindings, ")"), code(body)]);
  }

  function bindingOf({ name }: Variable, value: Term): Form {
    return clause([writeSymbol(name), code(value)]);
  }

  return showValue;
}

function namesOf(variables: readonly Variable[]): Form {
  const names = variables.map(({ name }) => writeSymbol(name));
  return new Form("(", names, ")");
}
