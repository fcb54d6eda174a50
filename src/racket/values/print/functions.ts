/** How the teaching languages show a function: a built-in one by name, any other as a `lambda`. */
import { type Arity, casesOf, type Signature } from "../procedure.ts";

export function showFunction({ name, arity, printsName }: Signature): string {
  if (printsName && name !== undefined) return name;
  const cases = casesOf(arity);
  if (cases.length === 1) return `(lambda ${parametersOf(cases[0] as Arity)} ...)`;
  return `(case-lambda${cases.map((each) => ` (${parametersOf(each)} ...)`).join("")})`;
}

function parametersOf({ min, max }: Arity): string {
  const names = Array.from({ length: min }, (_, index) => `a${index + 1}`).join(" ");
  if (min === max) return `(${names})`;
  return min === 0 ? "args" : `(${names} . args)`;
}
