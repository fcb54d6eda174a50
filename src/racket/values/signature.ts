/** The teaching languages' signatures, as data. `library/signatures/` enforces them. */
import type { Random } from "../../random/index.ts";
import type { Procedure } from "./procedure.ts";
import { Opaque, type Value } from "./value.ts";

/** What a signature asks of a value. */
export type Rule =
  /** A type variable, which asks nothing. */
  | { readonly kind: "any" }
  | {
      readonly kind: "built-in";
      readonly holds: (value: Value) => boolean;
      /** Makes a random value that it holds of, no larger than `size`. */
      readonly sample?: (random: Random, size: number) => Value;
    }
  /** `test` gives the predicate, which may be defined after the signature is. */
  | { readonly kind: "predicate"; readonly test: Procedure }
  /** `find` gives the signature, which may likewise be defined later, or be this very one. */
  | { readonly kind: "deferred"; readonly find: Procedure; found?: ValueSignature }
  | { readonly kind: "enum"; readonly choices: readonly Value[] }
  | { readonly kind: "mixed" | "combined"; readonly parts: readonly ValueSignature[] }
  | { readonly kind: "list"; readonly item: ValueSignature }
  | { readonly kind: "pair"; readonly parts: readonly Value[] }
  | { readonly kind: "struct"; readonly type: Value; readonly parts: readonly Value[] }
  | {
      readonly kind: "function";
      readonly params: readonly ValueSignature[];
      readonly result: ValueSignature;
    };

export class ValueSignature extends Opaque {
  constructor(
    readonly name: string | undefined,
    readonly rule: Rule,
    /** How it was written, for reports. */
    readonly text: string = name ?? "its signature",
  ) {
    super(name ? `signature ${name}` : "signature");
  }
}
