/** `this`, `super` and the other names that mean something only within a class. */
import type { Datum, Identifier, ListDatum } from "../../syntax/datum.ts";
import { derived, parseExpression } from "../../syntax/expression.ts";
import {
  type Form,
  form,
  formError,
  identifierIn,
  itemsIn,
  operandsOf,
} from "../../syntax/form.ts";
import type { Scope } from "../../syntax/scope.ts";
import { type Writer, writer } from "../../syntax/writer.ts";
import type { Value } from "../../values/value.ts";
import { anything, items, symbol } from "../contracts.ts";
import { control, type Export, primitive } from "../declare.ts";
import { ClassBody, type DeclaredMethod } from "./class-body.ts";
import { aClass, anObject, HOME, SAMPLE } from "./contracts.ts";
import type { Initialization } from "./initialization.ts";
import { type Start, writeStart } from "./making.ts";
import { classError } from "./methods.ts";
import { writeCall } from "./sending.ts";

/** The innermost class around `use`, and whether `use` is within one of its methods. */
function classAround(use: Datum, scope: Scope): { body: ClassBody; isInMethod: boolean } {
  for (let at: Scope | undefined = scope; at?.phase === scope.phase; at = at.parent) {
    const body = at.enclosure;
    if (body instanceof ClassBody) return { body, isInMethod: at !== body.scope };
  }
  throw formError(use, "use of a class keyword is not in a class");
}

/** The class around `use`, which must be part of its initialization. */
function initializedAround(use: Datum, scope: Scope): ClassBody {
  const { body, isInMethod } = classAround(use, scope);
  if (isInMethod) throw classError("cannot use superclass initialization form in a method", use);
  return body;
}

/**
 * A keyword such as `this`, which is used like a variable and expands to the code that `meaning`
 * writes.
 */
function valued(
  meaning: (write: Writer, use: Identifier, scope: Scope) => Datum,
): Pick<Form, "isVariable" | "bare" | "assign"> {
  return {
    isVariable: true,
    bare: (use, scope) => parseExpression(meaning(writer(scope, use), use, scope), scope),
    assign(assignment, scope) {
      classAround(assignment.items[1] as Datum, scope);
      throw classError("cannot mutate object identifier", assignment);
    },
  };
}

/** A keyword that starts a form, which `rewrite` gives the meaning of. */
function operator(rewrite: NonNullable<Form["rewrite"]>): Pick<Form, "parse" | "bare"> {
  return {
    parse: derived(rewrite),
    bare(use, scope) {
      classAround(use, scope);
      throw formError(use, "bad syntax");
    },
  };
}

const classOf = primitive({ name: "this%", params: [anObject], run: ({ type }) => type.owner });

const overridden = primitive({
  name: "super",
  params: [aClass, symbol],
  run: ({ parent }, name) => parent?.methods.get(name)?.chain.findLast(Boolean) as Value,
});

/** The method with which a subclass of `owner`, up to the object's own class, augments `name`. */
const augmenting = primitive({
  name: "inner",
  params: [aClass, anObject, symbol],
  run(owner, { type }, name) {
    const depth = owner.methods.get(name)?.chain.length ?? 0;
    return type.owner.methods.get(name)?.chain[depth - 1] ?? false;
  },
});

const passOn: Start = (machine, initialization, positional, byName) =>
  (initialization as Initialization).passOn(machine, positional, byName);

const passOnByPosition = control({
  name: "super-make-object",
  params: [anything, items],
  run: (machine, initialization, values) => passOn(machine, initialization, values, []),
});

/** The method of the class `body` that the part `at` of `datum` names, if it has one. */
function methodNamed(
  body: ClassBody,
  datum: ListDatum,
  at: number,
  scope: Scope,
): DeclaredMethod | undefined {
  const binding = scope.use(identifierIn(datum, datum.items[at]));
  return [...body.methods.keys()].find(({ inner }) => body.scope.own(inner) === binding);
}

function rewriteSuper(datum: ListDatum, scope: Scope): Datum {
  const { body } = classAround(datum, scope);
  const method = methodNamed(body, datum, 1, scope);
  if (!method?.hasSuper) {
    const wanted = "an override, override-final, overment, or inherit/super declaration";
    throw formError(datum, `identifier for super call does not have ${wanted}`, datum.items[1]);
  }
  const write = writer(scope, datum);
  const callee = write`(${overridden} ${body.owner} ${write.quote(method.outer)})`;
  return writeCall(write, callee, body.self, datum, 2);
}

function rewriteInner(datum: ListDatum, scope: Scope): Datum {
  const { body } = classAround(datum, scope);
  const method = methodNamed(body, datum, 2, scope);
  if (!method?.hasInner) {
    const wanted = "a pubment, augment, overment, or inherit/inner declaration";
    throw formError(datum, `identifier for inner call does not have ${wanted}`, datum.items[2]);
  }
  const write = writer(scope, datum);
  return write`(let ([method (${augmenting} ${body.owner} ${body.self} ${write.quote(method.outer)})])
    (if method ${writeCall(write, write`method`, body.self, datum, 3)} ${datum.items[1] as Datum}))`;
}

function inSubclass(clauses: string, expression: string, result: string): [string, string] {
  return [`${SAMPLE} (define it (new (class dot% ${clauses}))) ${expression}`, result];
}

export function keywordForms(): Export[] {
  return [
    form({
      name: "this",
      in: HOME,
      doc: "In a class, the object itself.",
      example: inSubclass("(super-new) (field [me this])", "(eq? it (get-field me it))", "#t"),
      ...valued((write, use, scope) => write`${classAround(use, scope).body.self}`),
    }),
    form({
      name: "this%",
      in: HOME,
      doc: "In a class, the class that the object was made from.",
      example: inSubclass(
        "(super-new) (define/public (at x) (new this% [x x]))",
        "(get-field x (send it at 2))",
        "2",
      ),
      ...valued((write, use, scope) => write`(${classOf} ${classAround(use, scope).body.self})`),
    }),
    form({
      name: "super",
      in: HOME,
      doc: "Calls the superclass's version of a method that this class overrides.",
      example: inSubclass(
        "(super-new) (define/override (plus n) (- (super plus n)))",
        "(send it plus 1)",
        "-1",
      ),
      ...operator(rewriteSuper),
    }),
    form({
      name: "inner",
      in: HOME,
      doc: "Calls a subclass's augmentation of a method, or else gives the value of the expression before its name.",
      example: inSubclass(
        "(super-new) (define/pubment (size) (inner 1 size))",
        "(send it size)",
        "1",
      ),
      ...operator(rewriteInner),
    }),
    form({
      name: "super-new",
      in: HOME,
      doc: "Initializes the superclass's part of the object, with each [name value] and the arguments left over.",
      example: inSubclass("(super-new [x 2])", "(get-field x it)", "2"),
      ...operator((datum, scope) => {
        const { initialization } = initializedAround(datum, scope);
        return writeStart(passOn, initialization, [[], operandsOf(datum)], datum, scope);
      }),
    }),
    form({
      name: "super-instantiate",
      in: HOME,
      doc: "Like super-new, with arguments by position in parentheses first.",
      example: inSubclass("(super-instantiate (2))", "(get-field x it)", "2"),
      ...operator((datum, scope) => {
        const { initialization } = initializedAround(datum, scope);
        const [list, ...pairs] = operandsOf(datum, 1);
        return writeStart(passOn, initialization, [itemsIn(datum, list), pairs], datum, scope);
      }),
    }),
    form({
      name: "super-make-object",
      in: HOME,
      doc: "The function that is like super-new, with arguments by position.",
      example: inSubclass("(super-make-object 2)", "(get-field x it)", "2"),
      ...valued(
        (write, use, scope) =>
          write`(lambda args (${passOnByPosition} ${initializedAround(use, scope).initialization} args))`,
      ),
    }),
  ];
}
