import { Opaque, type Value } from "./value.ts";

/** What `mcons` makes. It is no pair to `car`, and a chain of them is no list. */
export class MutablePair extends Opaque {
  constructor(
    public car: Value,
    public cdr: Value,
  ) {
    super("mpair");
  }
}
