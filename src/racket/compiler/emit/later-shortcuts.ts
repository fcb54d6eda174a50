/** The next commonest cases after those of inline.ts. They are written once in each module. */
import { isBuiltIn, type Primitive } from "../../values/primitive.ts";
import { integers, isA, type Operand, question, type Shortcut } from "./shortcut.ts";

const FLONUM_OPERATORS: Readonly<Record<string, (a: string, b: string) => string>> = {
  "+": (a, b) => `new Flonum(${a}+${b})`,
  "-": (a, b) => `new Flonum(${a}-${b})`,
  "*": (a, b) => `new Flonum(${a}*${b})`,
  "/": (a, b) => `new Flonum(${a}/${b})`,
  "=": (a, b) => `${a}===${b}`,
  "<": (a, b) => `${a}<${b}`,
  ">": (a, b) => `${a}>${b}`,
  "<=": (a, b) => `${a}<=${b}`,
  ">=": (a, b) => `${a}>=${b}`,
};

/** By name and number of arguments. */
const TEMPLATES: Readonly<Record<string, (a: Operand, b: Operand) => Shortcut>> = {
  "car 1": (a) => ({ guard: isA(a, "DottedPair"), value: `${a}.car` }),
  "cdr 1": (a) => ({ guard: isA(a, "DottedPair"), value: `${a}.cdr` }),
  "eq? 2": (a, b) =>
    question(`${a}===${b}`, `${b}?.constructor!==Char&&${b}?.constructor!==Keyword`),
  "sqr 1": (a) => ({ guard: isA(a, "Flonum"), value: `new Flonum(${a}.value*${a}.value)` }),
  "abs 1": (a) => ({ guard: isA(a, "Flonum"), value: `new Flonum(Math.abs(${a}.value))` }),
  "- 1": (a) => ({ guard: isA(a, "Flonum"), value: `new Flonum(-${a}.value)` }),
  "sqrt 1": (a) => ({
    guard: `${isA(a, "Flonum")}&&${a}.value>0`,
    value: `new Flonum(Math.sqrt(${a}.value))`,
  }),
};

/** The shortcuts for calling `primitive` on `args`, in the order to try them. */
export function laterShortcuts(primitive: Primitive, args: readonly Operand[]): Shortcut[] {
  const template = isBuiltIn(primitive) && TEMPLATES[`${primitive.name} ${args.length}`];
  return template ? [template(...(args as [Operand, Operand]))] : flonumShortcuts(primitive, args);
}

/** For an inexact number and another, or an integer other than 0, which keeps a product exact. */
function flonumShortcuts(
  { name, binary }: Primitive,
  [a, b, ...more]: readonly Operand[],
): Shortcut[] {
  const onlyFlonums = name.startsWith("fl");
  const operator =
    binary && more.length === 0 ? FLONUM_OPERATORS[onlyFlonums ? name.slice(2) : name] : undefined;
  if (!operator || !a || !b) return [];
  const inexact = (n: Operand): Shortcut => ({
    guard: isA(n, "Flonum"),
    value: `${n}.value`,
  });
  const integer = (n: Operand): Shortcut => ({ guard: `${integers(n)}&&${n}!==0`, value: `${n}` });
  const both = (left: Shortcut, right: Shortcut): Shortcut => ({
    guard: `${left.guard}&&${right.guard}`,
    value: operator(left.value, right.value),
  });
  if (onlyFlonums) return [both(inexact(a), inexact(b))];
  return [both(inexact(a), inexact(b)), both(inexact(a), integer(b)), both(integer(a), inexact(b))];
}
