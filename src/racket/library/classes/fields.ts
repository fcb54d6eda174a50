/** Reading and changing the public fields of an object from outside it. */
import { unsetField } from "../../runtime/cells.ts";
import type { Datum } from "../../syntax/datum.ts";
import { parseAll } from "../../syntax/expression.ts";
import { form, identifierIn, operandsOf } from "../../syntax/form.ts";
import { argumentError } from "../../values/contract.ts";
import { listFrom } from "../../values/list.ts";
import type { Primitive } from "../../values/primitive.ts";
import { exactly, generalProcedure } from "../../values/procedure.ts";
import { nameOf, symbolNamed } from "../../values/text.ts";
import { type Value, VOID } from "../../values/value.ts";
import { anything, symbol } from "../contracts.ts";
import { type Export, primitive } from "../declare.ts";
import { aClass, anObject, HOME, SAMPLE } from "./contracts.ts";
import { type Instance, isObject, named, objectError, type Slot } from "./model.ts";

function objectFor(who: string, given: Value): Instance {
  if (isObject(given)) return given;
  throw argumentError(who, anObject.name, given);
}

/** The slot of the field `name`, which must have been initialized. */
function slotFor(who: string, object: Instance, name: symbol, isAssigned: boolean): Slot {
  const slot = object.type.fields[name];
  if (!slot) {
    const problem = `${who}: given object does not have the requested field`;
    throw objectError(problem, named("field name", name), ["object", object]);
  }
  if (object[slot] === undefined) throw unsetField(nameOf(name), isAssigned);
  return slot;
}

function read(who: string, given: Value, name: symbol): Value {
  const object = objectFor(who, given);
  return object[slotFor(who, object, name, false)] as Value;
}

function change(who: string, given: Value, name: symbol, value: Value): Value {
  const object = objectFor(who, given);
  object[slotFor(who, object, name, true)] = value;
  return VOID;
}

/** The form that calls `target` on an object or a class, then a field's name, and then any other operand. */
function fieldForm(
  target: Primitive,
  doc: string,
  [expression, result]: readonly [string, string],
  nameAt: 0 | 1 = 0,
): Export {
  const { length } = target.params;
  return form({
    name: target.name,
    in: HOME,
    doc,
    example: [`${SAMPLE} (define dot (new dot%)) ${expression}`, result],
    parse(datum, scope) {
      const { span } = datum;
      const operands = operandsOf(datum, length, length);
      const message = `expected a field name as ${nameAt === 0 ? "first" : "second"} argument`;
      const { name } = identifierIn(datum, operands[nameAt] as Datum, message);
      const args = parseAll(operands.toSpliced(nameAt, 1), scope);
      args.splice(1, 0, { kind: "quoted", value: symbolNamed(name), span });
      // Mark the call as the student's own, so that a rule against mutation sees `set-field!`.
      return {
        kind: "call",
        callee: { kind: "reference", target, isAuthors: true, span },
        args,
        span,
      };
    },
  });
}

/** The primitive that makes a function which reads or sets one field of a class's objects. */
function accessMaker(who: string, count: 1 | 2): Primitive {
  return primitive({
    name: who,
    mutates: count === 2 || undefined,
    params: [aClass, symbol],
    run(owner, name) {
      if (!owner.objectType.fields[name])
        throw objectError(`${who}: no such field`, named("field-name", name), [
          "class name",
          owner.name,
        ]);
      return generalProcedure({ name: undefined, arity: exactly(count) }, ([object, value]) =>
        value === undefined
          ? read(who, object as Value, name)
          : change(who, object as Value, name, value),
      );
    },
  });
}

export function fieldEntries(): Export[] {
  const getter = primitive({
    name: "get-field",
    params: [anything, symbol],
    run: (object, name) => read("get-field", object, name),
  });
  const setter = primitive({
    name: "set-field!",
    mutates: true,
    params: [anything, symbol, anything],
    run: (object, name, value) => change("set-field!", object, name, value),
  });
  const tester = primitive({
    name: "field-bound?",
    params: [anything, symbol],
    run: (object, name) => objectFor("field-bound?", object).type.fields[name] !== undefined,
  });
  return [
    fieldForm({ ...getter, member: "field" }, "The value of a public field of an object.", [
      "(get-field x dot)",
      "0",
    ]),
    fieldForm(setter, "Gives a public field of an object a new value.", [
      "(set-field! x dot 2) (get-field x dot)",
      "2",
    ]),
    fieldForm(tester, "Does an object have a public field of this name?", [
      "(field-bound? y dot)",
      "#f",
    ]),
    fieldForm(
      accessMaker("class-field-accessor", 1),
      "The function that reads a field of the objects of a class.",
      ["((class-field-accessor dot% x) dot)", "0"],
      1,
    ),
    fieldForm(
      accessMaker("class-field-mutator", 2),
      "The function that sets a field of the objects of a class.",
      ["((class-field-mutator dot% x) dot 2) (get-field x dot)", "2"],
      1,
    ),
    primitive({
      name: "dynamic-get-field",
      in: HOME,
      doc: "The value of the field of an object that a symbol names.",
      example: [`${SAMPLE} (dynamic-get-field 'x (new dot%))`, "0"],
      params: [symbol, anObject],
      run: (name, object) => read("dynamic-get-field", object, name),
    }),
    primitive({
      name: "dynamic-set-field!",
      in: HOME,
      doc: "Gives the field of an object that a symbol names a new value.",
      example: [
        `${SAMPLE} (define dot (new dot%)) (dynamic-set-field! 'x dot 2) (get-field x dot)`,
        "2",
      ],
      mutates: true,
      params: [symbol, anObject, anything],
      run: (name, object, value) => change("dynamic-set-field!", object, name, value),
    }),
    primitive({
      name: "field-names",
      in: HOME,
      doc: "The names of the public fields of an object.",
      example: [`${SAMPLE} (field-names (new dot%))`, "'(x)"],
      params: [anObject],
      run: ({ type }) => listFrom(type.owner.fieldNames.reverse()),
    }),
  ];
}
