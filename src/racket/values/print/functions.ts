/** How the teaching languages show a function: by its name, or else as a `lambda`. */
import { type Arity, casesOf, type Signature } from "../procedure.ts";
import type { TeachingStyle } from "./style.ts";

export function showFunction({ name, arity }: Signature, style: TeachingStyle): string {
  if (style.marksFunctions) return name === undefined ? "function" : `function:${name}`;
  if (name !== undefined) return name;
  const cases = casesOf(arity);
  if (cases.length === 1) return `(lambda ${parametersOf(cases[0] as Arity)} ...)`;
  return `(case-lambda${cases.map((each) => ` (${parametersOf(each)} ...)`).join("")})`;
}

function parametersOf({ min, max }: Arity): string {
  const names = Array.from({ length: min }, (_, index) => `a${index + 1}`).join(" ");
  if (min === max) return `(${names})`;
  return min === 0 ? "args" : `(${names} . args)`;
}
