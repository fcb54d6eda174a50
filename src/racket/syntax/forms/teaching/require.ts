import { SourceError } from "../../../values/problem.ts";
import type { Body } from "../../body.ts";
import { type Datum, describe, type ListDatum, stringIn } from "../../datum.ts";
import type { Entry } from "../../entry.ts";
import { type Form, formError, keywordOf } from "../../form.ts";
import { requireSpec } from "../../imports.ts";
import { keyword } from "./expectations.ts";

function declareRequire(datum: ListDatum, { scope, isTopLevel }: Body): void {
  if (!isTopLevel) misplacedRequire(datum);
  const [spec, ...extra] = datum.items.slice(1);
  if (!spec) throw formError(datum, "expected a module name after `require', but found nothing");
  if (extra.length > 0) {
    throw formError(
      datum,
      `expected a single module name after \`require', but found ${extra.length + 1} parts`,
    );
  }
  const path = stringIn(spec);
  if (path !== undefined) checkPath(datum, spec, path);
  else if (spec.kind !== "identifier" && !["lib", "planet"].includes(keywordOf(spec))) {
    const what = "a module name as a string, a `lib' form, or a `planet' form";
    throw formError(datum, `expected ${what}, found ${describe(spec)}`, spec);
  }
  requireSpec(spec, scope);
}

function checkPath(datum: ListDatum, spec: Datum, path: string): void {
  if (/^[-\w. ]+(\/+[-\w. ]+)*$/.test(path)) return;
  let rule = "can contain only a-z, A-Z, 0-9, -, _, ., space, and slash";
  if (path.endsWith("/")) rule = "cannot end with a slash";
  if (path.startsWith("/")) rule = "cannot start with a slash";
  if (path === "") rule = "cannot be empty";
  throw formError(datum, `a module-naming string ${rule}`, spec);
}

function misplacedRequire({ span }: ListDatum): never {
  throw new SourceError("define: found a module require that is not at the top level", span);
}

export const requireForms: readonly (Entry & Form)[] = [
  keyword({
    name: "require",
    in: "bsl",
    doc: "Brings in the names that a library, or another file, provides.",
    example: ["(require 2htdp/image) (image-width empty-image)", "0"],
    declare: declareRequire,
    parse: misplacedRequire,
  }),
];
