/** A contract hands on a stand-in for a structure that it guards. The two are `equal?`. */
import type { Struct } from "./struct.ts";

const originals = new WeakMap<Struct, Struct>();

/** The structure that `struct` stands in for, or else itself. */
export function originalOf(struct: Struct): Struct {
  return originals.get(struct) ?? struct;
}

/** Notes that `standIn` is one for `struct`, and gives it. */
export function standingFor(struct: Struct, standIn: Struct): Struct {
  originals.set(standIn, originalOf(struct));
  return standIn;
}
