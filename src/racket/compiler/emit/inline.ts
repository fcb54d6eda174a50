/**
 * The commonest cases of the commonest primitives, written out at each call. V8 then learns the
 * types at each site; a shared function that has seen mixed types runs several times slower.
 * Whatever a guard turns away goes to the primitive itself, errors included.
 */

import { isBuiltIn, type Primitive } from "../../values/primitive.ts";
import { slotCountOf, slotOf } from "../../values/struct.ts";
import type { Script } from "./script.ts";
import { integers, isA, type Operand, question, type Shortcut } from "./shortcut.ts";

type Template = (a: Operand, b: Operand, c: Operand) => Shortcut;

/** The first test costs nothing where V8 has only seen 32-bit integers, and then spares the second. */
function arithmetic(result: string, ...atoms: Operand[]): Shortcut {
  return { guard: `${integers(...atoms)}&&((x=${result})===(x|0)||isSafe(x))`, value: "x" };
}

/** A `%` that has seen an integer beyond 32 bits becomes a slow call into the C library. */
function remainder(a: Operand, b: Operand): string {
  return `((${a}|0)===${a}?(${a}|0)%${b}+0:${a}-Math.trunc(${a}/${b})*${b})`;
}

/** Is it a natural number of at most 32 bits, which JavaScript's operators take whole? */
const isWord = (a: Operand): string => `${a}>>>0===${a}`;

const bitwise =
  (operator: string): Template =>
  (a, b) => ({
    guard: `${integers(a, b)}&&${isWord(a)}&&${isWord(b)}`,
    value: `(${a}${operator}${b})>>>0`,
  });

const comparison =
  (operator: string): Template =>
  (a, b) =>
    question(`${a}${operator}${b}`, integers(a, b));

const chain =
  (operator: string): Template =>
  (a, b, c) =>
    question(`${a}${operator}${b}&&${b}${operator}${c}`, integers(a, b, c));

/** Like `isA`, for a question that may be asked of anything. Too many shapes would slow it down. */
function classQuestion(atom: Operand, ...names: string[]): Shortcut {
  const tests = names.map((name) => `${atom}.constructor===${name}`);
  return question(`typeof ${atom}==="object"&&${atom}!==null&&(${tests.join("||")})`);
}

const isPair = (a: Operand): string => isA(a, "Pair");
const isString = (a: Operand): string => isA(a, "Str");
const isChar = (a: Operand): string => isA(a, "Char");
const isVector = (a: Operand): string => isA(a, "Vector");
const isList = (a: Operand): string => `(${a}===null||${a}.constructor===Pair)`;
const first: Template = (a) => ({ guard: isPair(a), value: `${a}.first` });
const rest: Template = (a) => ({ guard: isPair(a), value: `${a}.rest` });
const second: Template = (a) => ({
  guard: `${isPair(a)}&&${a}.rest!==null`,
  value: `${a}.rest.first`,
});
const third: Template = (a) => ({
  guard: `${isPair(a)}&&(x=${a}.rest)!==null&&(x=x.rest)!==null`,
  value: "x.first",
});
const isEmpty: Template = (a) => question(`${a}===null`);
const isCons: Template = (a) => classQuestion(a, "Pair", "DottedPair");
/** Values that are not objects are the same only if identical. */
const isSame: Template = (a, b) => {
  const hasLiteral = a.isImmediate() || b.isImmediate();
  return question(`${a}===${b}`, hasLiteral ? undefined : `(typeof ${b}!=="object"||${b}===null)`);
};
/** It leaves the item in `x`. */
const hasIndex = (a: Operand, b: Operand): string =>
  `${isVector(a)}&&${integers(b)}&&(x=${a}.items[${b}])!==undefined`;

/** By name and number of arguments. Adding 0 turns -0 into 0. */
const TEMPLATES: Readonly<Record<string, Template>> = {
  "+ 2": (a, b) => arithmetic(`${a}+${b}`, a, b),
  "- 2": (a, b) => arithmetic(`${a}-${b}`, a, b),
  "- 1": (a) => ({ guard: integers(a), value: `0-${a}` }),
  "* 2": (a, b) => arithmetic(`${a}*${b}+0`, a, b),
  "/ 2": (a, b) => ({ guard: `${integers(a, b)}&&${b}>0&&${a}%${b}===0`, value: `${a}/${b}` }),
  "add1 1": (a) => arithmetic(`${a}+1`, a),
  "sub1 1": (a) => arithmetic(`${a}-1`, a),
  "sqr 1": (a) => arithmetic(`${a}*${a}`, a),
  "abs 1": (a) => ({ guard: integers(a), value: `Math.abs(${a})` }),
  "min 2": (a, b) => ({ guard: integers(a, b), value: `(${a}<${b}?${a}:${b})` }),
  "max 2": (a, b) => ({ guard: integers(a, b), value: `(${a}>${b}?${a}:${b})` }),
  "modulo 2": (a, b) => ({
    guard: `${integers(a, b)}&&${b}>0`,
    value: `((x=${remainder(a, b)})<0?x+${b}:x)`,
  }),
  "remainder 2": (a, b) => ({ guard: `${integers(a, b)}&&${b}>0`, value: remainder(a, b) }),
  "quotient 2": (a, b) => ({
    guard: `${integers(a, b)}&&${b}>0`,
    value: `(${a}-${remainder(a, b)})/${b}`,
  }),
  "bitwise-and 2": (a, b) => ({
    guard: `${integers(a, b)}&&${isWord(b)}`,
    value: `(${a}&${b})>>>0`,
  }),
  "bitwise-ior 2": bitwise("|"),
  "bitwise-xor 2": bitwise("^"),
  "= 2": comparison("==="),
  "< 2": comparison("<"),
  "> 2": comparison(">"),
  "<= 2": comparison("<="),
  ">= 2": comparison(">="),
  "= 3": chain("==="),
  "< 3": chain("<"),
  "<= 3": chain("<="),
  "zero? 1": (a) => question(`${a}===0`, integers(a)),
  "positive? 1": (a) => question(`${a}>0`, integers(a)),
  "negative? 1": (a) => question(`${a}<0`, integers(a)),
  "even? 1": (a) => question(`(${a}&1)===0`, integers(a)),
  "odd? 1": (a) => question(`(${a}&1)===1`, integers(a)),
  "number? 1": (a) =>
    question(
      `typeof ${a}==="number"||typeof ${a}==="bigint"||${classQuestion(a, "Flonum", "Ratio", "Complex").value}`,
    ),
  "not 1": (a) => question(`${a}===false`, `(${a}===false||${a}===true)`),
  "false? 1": (a) => question(`${a}===false`),
  "symbol? 1": (a) => question(`typeof ${a}==="symbol"`),
  "symbol=? 2": (a, b) => question(`${a}===${b}`, `typeof ${a}==="symbol"&&typeof ${b}==="symbol"`),
  "string? 1": (a) => classQuestion(a, "Str"),
  "string=? 2": (a, b) => question(`${a}.text===${b}.text`, `${isString(a)}&&${isString(b)}`),
  "string-length 1": (a) => ({ guard: isString(a), value: `${a}.length` }),
  "string-ref 2": (a, b) => ({
    guard: `${isString(a)}&&${integers(b)}&&(x=${a}.charAt(${b}))!==undefined`,
    value: "x",
  }),
  "char? 1": (a) => classQuestion(a, "Char"),
  "char=? 2": (a, b) => question(`${a}.code===${b}.code`, `${isChar(a)}&&${isChar(b)}`),
  "char<? 2": (a, b) => question(`${a}.code<${b}.code`, `${isChar(a)}&&${isChar(b)}`),
  "char->integer 1": (a) => ({ guard: isChar(a), value: `${a}.code` }),
  "eq? 2": isSame,
  "eqv? 2": isSame,
  "equal? 2": isSame,
  "cons 2": (a, b) => ({ guard: isList(b), value: `new Pair(${a},${b})` }),
  "first 1": first,
  "car 1": first,
  "rest 1": rest,
  "cdr 1": rest,
  "second 1": second,
  "cadr 1": second,
  "cddr 1": (a) => ({ guard: `${isPair(a)}&&${a}.rest!==null`, value: `${a}.rest.rest` }),
  "third 1": third,
  "caddr 1": third,
  "empty? 1": isEmpty,
  "null? 1": isEmpty,
  "cons? 1": isCons,
  "pair? 1": isCons,
  "list? 1": (a) =>
    question(
      `${a}===null||${classQuestion(a, "Pair").value}`,
      `!(${classQuestion(a, "DottedPair").value})`,
    ),
  "void 0": () => ({ value: "VOID" }),
  "vector? 1": (a) => classQuestion(a, "Vector"),
  "vector-length 1": (a) => ({ guard: isVector(a), value: `${a}.items.length` }),
  "vector-ref 2": (a, b) => ({ guard: hasIndex(a, b), value: "x" }),
  "vector-set! 3": (a, b, c) => ({
    guard: `${hasIndex(a, b)}&&${a}.mutable===true`,
    value: `(${a}.items[${b}]=${c},VOID)`,
  }),
};

/** On small integers, these functions of racket/fixnum do as the ordinary ones do. */
const FIXNUM_OPERATION = /^fx([-+*=]|[<>]=?|min|max|abs|quotient|remainder|modulo)$/;

const LONGEST_INLINE_LIST = 16;

/** The shortcut for calling `primitive` on `args`, if it has one. */
export function shortcutFor(
  primitive: Primitive,
  args: readonly Operand[],
  script: Script,
): Shortcut | undefined {
  if (primitive.struct) return structShortcut(primitive.struct, args, script);
  if (primitive.member) return memberShortcut(primitive.member, args);
  if (!isBuiltIn(primitive)) return undefined;
  if (primitive.name === "list" && args.length <= LONGEST_INLINE_LIST) {
    return { value: args.reduceRight((list, item) => `new Pair(${item},${list})`, "null") };
  }
  if (primitive.name === "values" && args.length > 1) {
    return { value: `new MultipleValues([${args}])` };
  }
  const name = FIXNUM_OPERATION.exec(primitive.name)?.[1] ?? primitive.name;
  return TEMPLATES[`${name} ${args.length}`]?.(...(args as [Operand, Operand, Operand]));
}

/** `name` is a symbol, so V8 finds it in the class's table as it does any property. */
function memberShortcut(
  member: NonNullable<Primitive["member"]>,
  [object, name]: readonly Operand[],
): Shortcut {
  const found = `(x=${object}?.type?.${member}s?.[${name}])!==undefined`;
  return {
    guard: member === "field" ? `${found}&&(x=${object}[x])!==undefined` : found,
    value: "x",
  };
}

function structShortcut(
  { type, operation }: NonNullable<Primitive["struct"]>,
  args: readonly Operand[],
  script: Script,
): Shortcut {
  const name = script.constant(type);
  const [struct, value] = args;
  const isExactly = `${struct}!==null&&${struct}.type===${name}`;
  const guard = `(${isExactly}||${name}.isExtended===true&&${name}.has(${struct}))`;
  switch (operation.role) {
    case "make": {
      const padding = Array(slotCountOf(type) - args.length).fill("null");
      return { value: `new ${script.constant(type.Layout)}(${[name, ...args, ...padding]})` };
    }
    case "test":
      return question(guard);
    case "get":
      return { guard, value: `${struct}.${slotOf(type, operation.field)}` };
    case "set":
      return { guard, value: `(${struct}.${slotOf(type, operation.field)}=${value},VOID)` };
  }
}
