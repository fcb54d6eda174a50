import { Opaque, type Value } from "./value.ts";

/** A key under which a structure type, and those derived from it, can have a value. */
export class StructProperty extends Opaque {
  constructor(
    readonly name: string,
    /** A procedure that checks a value, and gives the one to keep. */
    readonly guard?: Value,
    /** Other properties that come with it, each with a procedure from its value to theirs. */
    readonly implies: readonly (readonly [StructProperty, Value])[] = [],
  ) {
    super(`struct-type-property:${name}`);
  }
}

export const PROCEDURE: StructProperty = new StructProperty("procedure");
export const CUSTOM_WRITE: StructProperty = new StructProperty("custom-write");
export const PRINT_QUOTABLE: StructProperty = new StructProperty("custom-print-quotable");
export const EQUAL_AND_HASH: StructProperty = new StructProperty("equal+hash");
export const OBJECT_NAME: StructProperty = new StructProperty("object-name");
export const SEQUENCE: StructProperty = new StructProperty("sequence");
