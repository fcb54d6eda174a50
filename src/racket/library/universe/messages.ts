/** The data that networked worlds exchange. It needs no network, so their handlers can be tested. */
import { Bytes } from "../../values/bytes.ts";
import { anything, type Contract } from "../../values/contract.ts";
import { isList, itemsOf } from "../../values/list.ts";
import { isNumber } from "../../values/numbers/index.ts";
import { failure } from "../../values/problem.ts";
import { instanceOf, type StructType } from "../../values/struct.ts";
import { Char, Str } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import { constant, type Export, primitive } from "../declare.ts";
import { expecting, teachpackError } from "../teachpack.ts";
import { UNIVERSE } from "./contracts.ts";
import { BUNDLE, IWORLD, MAIL, PACKAGE } from "./structures.ts";

function isSexp(value: Value): boolean {
  const waiting = [value];
  for (let part = waiting.pop(); part !== undefined; part = waiting.pop()) {
    if (isList(part)) for (const item of itemsOf(part)) waiting.push(item);
    else if (!isAtom(part)) return false;
  }
  return true;
}

function isAtom(value: Value): boolean {
  if (typeof value !== "object" || isNumber(value)) return true;
  return value instanceof Str || value instanceof Char || value instanceof Bytes;
}

function called(noun: string, holds: (value: Value) => boolean): Contract<Value> {
  return expecting(noun, holds, (value: Value) => value);
}

/** A list of instances of `type`, as the argument at `place`. */
function instancesOf(type: StructType, place: string): Contract<Value> {
  const plural = `${type.shape.name}s`;
  const strayIn = (list: Value): Value | undefined =>
    isList(list) ? itemsOf(list).find((item) => !type.has(item)) : list;
  return {
    name: `list of ${plural}`,
    accepts: (value) => strayIn(value) === undefined,
    refuse: ({ who, position, given }) =>
      isList(given)
        ? failure`${who}: expects a list of ${plural} as ${place} argument, given a list that contains: ${strayIn(given) as Value}`
        : teachpackError(who, `list [of ${plural}]`, position, given),
  };
}

const iworld = called("iworld", (value) => IWORLD.has(value));

function recognizer(type: StructType, sample: string): Export {
  const name = `${type.shape.name}?`;
  return primitive({
    name,
    in: UNIVERSE,
    doc: `Whether the value is such as ${sample} gives.`,
    example: [`(${name} ${sample})`, "#true"],
    params: [anything],
    run: (value) => type.has(value),
  });
}

export const messages = (): Export[] => [
  constant({
    name: "LOCALHOST",
    in: UNIVERSE,
    doc: "The address by which a computer names itself.",
    example: ["LOCALHOST", '"127.0.0.1"'],
    value: new Str("127.0.0.1", false),
  }),
  primitive({
    name: "sexp?",
    in: UNIVERSE,
    doc: "Whether the value can be sent: a string, symbol, number, boolean or character, or a list of what can.",
    example: ['(sexp? (list 1 "two"))', "#true"],
    params: [anything],
    run: isSexp,
  }),
  primitive({
    name: "make-package",
    in: UNIVERSE,
    doc: "The next world, with a message for the server.",
    example: ['(package? (make-package 0 "hello"))', "#true"],
    params: [anything, called("sexp", isSexp)],
    run: (world, message) => PACKAGE.make(world, message),
  }),
  primitive({
    name: "make-mail",
    in: UNIVERSE,
    doc: "A message from the server to one world.",
    example: ['(mail? (make-mail iworld1 "hello"))', "#true"],
    params: [iworld, called("S-expression", isSexp)],
    run: (to, content) => MAIL.make(to, content),
  }),
  primitive({
    name: "make-bundle",
    in: UNIVERSE,
    doc: "A server's next state, with the mails to send and the worlds to drop.",
    example: ["(bundle? (make-bundle 0 empty (list iworld1)))", "#true"],
    params: [anything, instancesOf(MAIL, "second"), instancesOf(IWORLD, "third")],
    run: (state, mails, dropped) => BUNDLE.make(state, mails, dropped),
  }),
  recognizer(PACKAGE, "(make-package 0 1)"),
  recognizer(MAIL, "(make-mail iworld1 1)"),
  recognizer(BUNDLE, "(make-bundle 0 empty empty)"),
  recognizer(IWORLD, "iworld1"),
  primitive({
    name: "iworld=?",
    in: UNIVERSE,
    doc: "Whether two connected worlds are the same one.",
    example: ["(iworld=? iworld1 iworld2)", "#false"],
    params: [iworld, iworld],
    run: (a, b) => a === b,
  }),
  primitive({
    name: "iworld-name",
    in: UNIVERSE,
    doc: "The name of a connected world.",
    example: ["(iworld-name iworld1)", '"iworld1"'],
    params: [instanceOf(IWORLD)],
    run: (world) => world.field(0),
  }),
  ...["iworld1", "iworld2", "iworld3"].map((name) =>
    constant({
      name,
      in: UNIVERSE,
      doc: "A sample connected world, for tests.",
      example: [`(iworld? ${name})`, "#true"],
      value: IWORLD.make(new Str(name, false)),
    }),
  ),
];
