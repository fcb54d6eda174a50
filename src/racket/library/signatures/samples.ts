/** Makes random values that fit a signature. */
import type { Random } from "../../../random/index.ts";
import type { Machine, Task } from "../../runtime/machine.ts";
import { isEqual } from "../../values/equality.ts";
import { cons, listFrom } from "../../values/list.ts";
import { RacketError, says } from "../../values/problem.ts";
import { exactly, generalProcedure, type Procedure } from "../../values/procedure.ts";
import type { Rule, ValueSignature } from "../../values/signature.ts";
import type { StructType } from "../../values/struct.ts";
import type { Value } from "../../values/value.ts";
import { asSignature, resolved } from "./enforce.ts";

export class Sampler {
  constructor(
    private readonly machine: Machine,
    private readonly random: Random,
  ) {}

  /** A value of `signature`. Numbers and lengths stay within `size`. */
  *sample(signature: ValueSignature, size: number): Task {
    const { random } = this;
    const { rule } = yield* resolved(signature);
    switch (rule.kind) {
      case "built-in":
        if (rule.sample) return rule.sample(random, size);
        break;
      case "enum":
        if (rule.choices.length > 0) return random.pick(rule.choices);
        break;
      case "mixed": {
        // The first alternative of a recursive signature is, by custom, its base case.
        const part = size === 0 || !rule.parts[0] ? rule.parts[0] : random.pick(rule.parts);
        if (part) return yield this.machine.perform(this.sample(part, size));
        break;
      }
      case "list": {
        const items = Array.from({ length: random.below(size + 1) }, () => rule.item);
        return listFrom(yield* this.parts(items, size));
      }
      case "pair":
        return cons(...((yield* this.parts(rule.parts.map(asSignature), size)) as [Value, Value]));
      case "struct": {
        const type = rule.type as StructType;
        if (rule.parts.length !== type.size) break;
        return type.make(...(yield* this.parts(rule.parts.map(asSignature), size)));
      }
      case "function":
        return this.procedure(rule, size);
    }
    throw new RacketError(says`Signature does not have a generator`, "exn:fail").withHint(
      `There is no way to make random values of ${signature.text}.`,
    );
  }

  private *parts(signatures: readonly ValueSignature[], size: number): Task<Value[]> {
    const values: Value[] = [];
    for (const signature of signatures)
      values.push(yield this.machine.perform(this.sample(signature, Math.floor(size / 2))));
    return values;
  }

  /** A function whose results are random, yet the same for the same arguments. */
  private procedure({ params, result }: Rule & { kind: "function" }, size: number): Procedure {
    const known: [args: Value, result: Value][] = [];
    const sample = (): Task => this.sample(result, size);
    function* call(args: Value): Task {
      const earlier = known.find(([each]) => isEqual(each, args));
      const value = earlier ? earlier[1] : yield* sample();
      if (!earlier) known.push([args, value]);
      return value;
    }
    return generalProcedure({ name: undefined, arity: exactly(params.length) }, (args) =>
      this.machine.perform(call(listFrom(args))),
    );
  }
}
