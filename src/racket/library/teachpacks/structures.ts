import { withArticle } from "../../values/contract.ts";
import { type StructType, structPrimitive } from "../../values/struct.ts";
import type { Export } from "../declare.ts";

/** How a teachpack's examples make one of its structures. */
export interface Sample {
  readonly expression: string;
  /** How each of its fields prints. */
  readonly fields: readonly string[];
}

/** The selectors with which `library` provides a structure. */
export function selectors(library: string, type: StructType, sample: Sample): Export[] {
  const { name, fields } = type.shape;
  return fields.map((field, index) => ({
    ...structPrimitive(`${name}-${field}`, type, { role: "get", field: index }),
    in: library,
    doc: `The ${field} field of ${withArticle(name)}.`,
    example: [`(${name}-${field} ${sample.expression})`, sample.fields[index] as string],
  }));
}

/** The predicate with which `library` provides a structure. */
export function predicate(library: string, type: StructType, sample: Sample): Export {
  const { name } = type.shape;
  return {
    ...structPrimitive(`${name}?`, type, { role: "test" }),
    in: library,
    doc: `Is the value ${withArticle(name)}?`,
    example: [`(${name}? ${sample.expression})`, "#true"],
  };
}
