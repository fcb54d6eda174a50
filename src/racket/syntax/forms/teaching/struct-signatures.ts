/** `(define-struct my-pet ...)` also defines the signatures `MyPet` and `MyPetOf`. */
import { anything } from "../../../values/contract.ts";
import type { Primitive } from "../../../values/primitive.ts";
import { ValueSignature } from "../../../values/signature.ts";
import type { Value } from "../../../values/value.ts";
import type { StructName } from "../../binding.ts";
import type { Datum } from "../../datum.ts";
import { parseExpression } from "../../expression.ts";
import type { Form } from "../../form.ts";
import type { Scope } from "../../scope.ts";
import { type Writer, writer } from "../../writer.ts";

/** "MyPet" for "my-pet". */
export function signatureNameOf(name: string): string {
  // Unicode's table of letters takes a millisecond to load, and few names need it.
  const initials = /[^ -~]/.test(name) ? /(?<!\p{L}[.:^]*)\p{L}/gu : /(?<![a-z][.:^]*)[a-z]/g;
  const titled = name.toLowerCase().replace(initials, (letter) => letter.toUpperCase());
  return titled.replaceAll("-", "");
}

/** A name for what `write` makes. It costs nothing unless it is used, and few programs use one. */
function standingFor(
  name: string,
  { type }: StructName,
  expression: (write: Writer) => Datum,
): Form {
  const written = (use: Datum, scope: Scope): Datum => expression(writer(scope, use));
  return {
    kind: "form",
    name,
    span: type.kind === "variable" ? type.span : undefined,
    isVariable: true,
    bare: (identifier, scope) => parseExpression(written(identifier, scope), scope),
  };
}

/** The signature of any instance of `struct`, and the function from its fields' signatures to one. */
export function signaturesOf(struct: StructName): [plain: Form, parametric: Form] {
  const name = signatureNameOf(struct.name);
  const make: Primitive = {
    kind: "primitive",
    name,
    protocol: "pure",
    params: [anything],
    rest: anything,
    run: (type: Value, parts: Value[]) => new ValueSignature(name, { kind: "struct", type, parts }),
  };
  return [
    standingFor(name, struct, (write) => write`(${make} ${struct.type})`),
    standingFor(`${name}Of`, struct, (write) => {
      const fields = struct.fields.map(() => write.fresh());
      const maker = write.fresh(`${name}Of`);
      return write`(let ([${maker} (lambda (${fields}) (${make} ${struct.type} ${fields}))]) ${maker})`;
    }),
  ];
}
