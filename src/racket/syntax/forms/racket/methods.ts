/** The methods that a structure type gives for a generic interface, after `#:methods`. */
import { unsupported } from "../../../values/problem.ts";
import type { Target } from "../../binding.ts";
import { Body } from "../../body.ts";
import { type Datum, type Identifier, type ListDatum, renamed } from "../../datum.ts";
import { parseExpression } from "../../expression.ts";
import { type Form, formError, itemsIn } from "../../form.ts";
import type { Scope } from "../../scope.ts";
import { writer } from "../../writer.ts";

/** What a name such as `gen:stream` means. */
export interface GenericInterface extends Form {
  /** Its value for a type is a list of the methods, with #f for each one that is left out. */
  readonly property: Target;
  /** Each method's name, and the function that dispatches to it, if there is one. */
  readonly methods: readonly { readonly name: string; readonly generic?: Target }[];
}

/** The definitions of some methods, among which `define/generic` can stand. */
export class MethodsBody extends Body {
  constructor(
    scope: Scope,
    readonly implemented: GenericInterface,
  ) {
    super(scope.child(), "local");
  }
}

/** Code for the list of the methods of `implemented` that `definitions` has, spelled as if by `namer`. */
export function writeMethods(
  implemented: GenericInterface,
  namer: Datum,
  definitions: readonly Datum[],
  scope: Scope,
): Datum {
  const write = writer(scope, namer);
  const methods: Form = {
    kind: "form",
    name: "#:methods",
    parse({ span }, outer) {
      const body = new MethodsBody(outer, implemented);
      for (const definition of definitions) body.scan(definition);
      const statements = body.finish();
      const given = implemented.methods.map(({ name }): Datum => {
        const identifier: Identifier = renamed(namer, name);
        return body.scope.own(identifier) ? identifier : write`#f`;
      });
      const result = parseExpression(write`(list ${given})`, body.scope);
      return { kind: "local", keyword: "local", statements, body: result, span };
    },
  };
  return write`(${methods})`;
}

/** Code for the property and the value that `#:methods name definitions` stands for in `datum`. */
export function writeImplementation(
  datum: ListDatum,
  [name, definitions]: readonly Datum[],
  scope: Scope,
): (Datum | Target)[] {
  const binding = scope.use(name);
  if (binding?.kind === "missing") throw unsupported(`#:methods ${binding.name}`, name?.span);
  if (binding?.kind !== "form" || !("property" in binding)) {
    const message =
      "the first argument to the #:methods specification is not a name for a generic interface";
    throw formError(datum, message, name);
  }
  const implemented = binding as GenericInterface;
  return [
    implemented.property,
    writeMethods(implemented, name as Datum, itemsIn(datum, definitions), scope),
  ];
}
