/** Calling the methods of an object. */
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import { derived } from "../../syntax/expression.ts";
import { form, formError, identifierIn, itemsIn, operandsOf, pairsIn } from "../../syntax/form.ts";
import { type Piece, type Writer, writer } from "../../syntax/writer.ts";
import { ANY_KEYWORDS, type Primitive } from "../../values/primitive.ts";
import type { Procedure } from "../../values/procedure.ts";
import { symbolNamed } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import { anything, symbol } from "../contracts.ts";
import { control, type Export, primitive } from "../declare.ts";
import { passedOn } from "../functions/calling.ts";
import { anObject, HOME, SAMPLE } from "./contracts.ts";
import { isObject, named, objectError } from "./model.ts";

export function findMethod(who: string, target: Value, name: symbol): Procedure {
  if (!isObject(target))
    throw objectError(
      `${who}: target is not an object`,
      ["target", target],
      named("method name", name),
    );
  const { methods, owner } = target.type;
  const method = methods[name];
  if (method) return method;
  throw objectError(`${who}: no such method`, named("method name", name), [
    "class name",
    owner.name,
  ]);
}

/** The primitive that gives an object's method, for the form `who`. */
function finder(who: string): Primitive {
  const run = (target: Value, name: symbol): Value => findMethod(who, target, name);
  return { ...primitive({ name: who, params: [anything, symbol], run }), member: "method" };
}

export const methodOf: Primitive = finder("send");

/** Code that calls `method` on `object` and on the items of `call` from `start` on. A dot adds a list of more. */
export function writeCall(
  write: Writer,
  method: Piece,
  object: Piece,
  { items, tail }: ListDatum,
  start: number,
): Datum {
  const args = items.slice(start);
  return tail
    ? write`(apply ${method} ${object} ${args} ${tail})`
    : write`(${method} ${object} ${args})`;
}

/** The name of a method in the form `datum`, as an expression. */
function quotedName(write: Writer, datum: Datum, part: Datum | undefined): Datum {
  if (!part) throw formError(datum, "expected a method name");
  return write.quote(
    symbolNamed(identifierIn(datum, part, "method name is not an identifier").name),
  );
}

function targetOf(datum: ListDatum): Datum {
  const [, target] = datum.items;
  if (!target) throw formError(datum, "bad syntax");
  return target;
}

/** Code for the message that is `call` from `start` on, to the object in the template's variable `object`. */
function writeMessage(write: Writer, datum: Datum, call: ListDatum, start: number): Datum {
  const method = write`(${methodOf} object ${quotedName(write, datum, call.items[start])})`;
  return writeCall(write, method, write`object`, call, start + 1);
}

function messagesIn(write: Writer, datum: ListDatum, misshapen: string): Datum[] {
  return operandsOf(datum, 1)
    .slice(1)
    .map((call) => {
      if (call.kind !== "list" || call.items.length === 0) throw formError(datum, misshapen, call);
      return writeMessage(write, datum, call, 0);
    });
}

function sender(
  name: string,
  doc: string,
  [expression, result]: readonly [string, string],
  rewrite: (write: Writer, datum: ListDatum) => Datum,
): Export {
  const parse = derived((datum, scope) => rewrite(writer(scope, datum), datum));
  return form({ name, in: HOME, doc, example: [`${SAMPLE} ${expression}`, result], parse });
}

function rewriteWithMethod(write: Writer, datum: ListDatum): Datum {
  const [list, ...body] = operandsOf(datum, 2);
  const find = finder("with-method");
  const bound = pairsIn(datum, list).map(([local, source]) => {
    const [target, name] = itemsIn(datum, source);
    const [object, method] = [write.fresh(), write.fresh()];
    return {
      values: write`([${object} ${target ?? source}] [${method} (${find} ${object} ${quotedName(write, datum, name)})])`,
      name: write`[${identifierIn(datum, local)} (lambda args (apply ${method} ${object} args))]`,
    };
  });
  const values = bound.flatMap((each) => itemsIn(datum, each.values));
  return write`(let* (${values}) (let (${bound.map(({ name }) => name)}) ${body}))`;
}

export function sendingEntries(): Export[] {
  return [
    sender(
      "send",
      "Calls a method of an object.",
      ["(send (new dot% [x 1]) plus 2)", "3"],
      (write, datum) =>
        write`(let ([object ${targetOf(datum)}]) ${writeMessage(write, datum, datum, 2)})`,
    ),
    sender(
      "send/apply",
      "Like send, with the items of the last argument as further arguments.",
      ["(send/apply (new dot%) plus '(2))", "2"],
      (write, datum) => {
        const [target, name, ...args] = operandsOf(datum, 1) as [Datum, ...Datum[]];
        const method = write`(${finder("send/apply")} object ${quotedName(write, datum, name)})`;
        return write`(let ([object ${target}]) (apply ${method} object ${args}))`;
      },
    ),
    sender(
      "send/keyword-apply",
      "Like send/apply, with a list of keywords and a list of their arguments first.",
      ["(send/keyword-apply (new dot%) plus '() '() '(2))", "2"],
      (write, datum) => {
        const [target, name, ...args] = operandsOf(datum, 5) as [Datum, ...Datum[]];
        const method = write`(${finder("send/keyword-apply")} object ${quotedName(write, datum, name)})`;
        return write`(let ([object ${target}]) (keyword-apply ${method} ${args.slice(0, 2)} object ${args.slice(2)}))`;
      },
    ),
    sender(
      "send*",
      "Sends each (method argument ...) to one object, and gives the last result.",
      ["(send* (new dot%) (plus 1) (plus 2))", "2"],
      (write, datum) =>
        write`(let ([object ${targetOf(datum)}]) (void) ${messagesIn(write, datum, "bad method call")})`,
    ),
    sender(
      "send+",
      "Sends each (method argument ...) to the result of the one before it.",
      ["(send+ (new dot%) (plus 1))", "1"],
      (write, datum) => {
        const steps = [targetOf(datum), ...messagesIn(write, datum, "expected method clause")];
        return write`(let* (${steps.map((step) => write`[object ${step}]`)}) object)`;
      },
    ),
    sender(
      "with-method",
      "Names each [name (object method)] as a function, for a body.",
      ["(with-method ([plus ((new dot% [x 1]) plus)]) (plus 2))", "3"],
      rewriteWithMethod,
    ),
    control({
      name: "dynamic-send",
      in: HOME,
      doc: "Calls the method of an object that a symbol names.",
      example: [`${SAMPLE} (dynamic-send (new dot%) 'plus 2)`, "2"],
      params: [anObject, symbol],
      rest: anything,
      keywords: ANY_KEYWORDS,
      run: (machine, object, name, args, keywords) =>
        machine.apply(
          findMethod("dynamic-send", object, name),
          [object, ...args],
          passedOn(keywords),
        ),
    }),
  ];
}
