import type { Primitive } from "../values/primitive.ts";
import type { Span } from "../values/span.ts";
import type { Value } from "../values/value.ts";

/** What a name means. */
export type Binding = Variable | Primitive | Constant;

export interface Variable {
  readonly kind: "variable";
  readonly name: string;
  readonly span: Span;
}

export interface Constant {
  readonly kind: "constant";
  readonly name: string;
  readonly value: Value;
}
