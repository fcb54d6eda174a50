/** How the teaching languages show a function: a built-in one by name, any other as a `lambda`. */
import type { Arity, Signature } from "../procedure.ts";

export function showFunction({ name, arity, printsName }: Signature): string {
  if (printsName && name !== undefined) return name;
  const cases = casesOf(arity);
  if (cases.length === 1) return `(lambda ${parametersOf(cases[0] as Arity)} ...)`;
  return `(case-lambda${cases.map((each) => ` (${parametersOf(each)} ...)`).join("")})`;
}

/** `arity` as exact counts, perhaps followed by one case with no upper bound. */
function casesOf({ min, max, cases }: Arity): Arity[] {
  if (cases) return cases.flatMap(casesOf);
  if (max === Number.POSITIVE_INFINITY) return [{ min, max }];
  return Array.from({ length: max - min + 1 }, (_, extra) => ({
    min: min + extra,
    max: min + extra,
  }));
}

function parametersOf({ min, max }: Arity): string {
  const names = Array.from({ length: min }, (_, index) => `a${index + 1}`).join(" ");
  if (min === max) return `(${names})`;
  return min === 0 ? "args" : `(${names} . args)`;
}
