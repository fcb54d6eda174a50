/** What the name of a syntax class means to a pattern. */
import type { Binding, Variable } from "../../../syntax/binding.ts";
import type { Datum } from "../../../syntax/datum.ts";
import type { Form } from "../../../syntax/form.ts";

export interface Attribute {
  readonly name: string;
  readonly depth: number;
}

export type ClassName =
  | { readonly description: string; readonly test: (term: Datum) => boolean }
  | {
      readonly description: string | undefined;
      readonly attributes: readonly Attribute[];
      readonly isSplicing: boolean;
      /** A function from the class's arguments to its `Parser`. */
      readonly parser: Variable;
    };

export interface ClassForm extends Form {
  readonly syntaxClass: ClassName;
}

export function classNamedBy(binding: Binding | undefined): ClassName | undefined {
  return binding?.kind === "form" ? (binding as Partial<ClassForm>).syntaxClass : undefined;
}
