/** Hash codes: 32-bit integers, alike for values that are the same to `eq?`, `eqv?` or `equal?`. */

import { Bytes } from "../bytes.ts";
import { DottedPair, Pair } from "../list.ts";
import { Complex, Flonum, Ratio } from "../numbers/index.ts";
import { partsOf } from "../parts.ts";
import { Path } from "../path.ts";
import { Regexp } from "../regexp.ts";
import { originalOf } from "../stand-ins.ts";
import { isStruct, type Struct } from "../struct.ts";
import { Char, Keyword, nameOf, Str } from "../text.ts";
import { Picture, type Value } from "../value.ts";
import { identityOf } from "./identities.ts";
import { HashSet, HashTable } from "./table.ts";

/** A key's code takes in this many of its parts at most, so a huge or cyclic key has one too. */
const MAX_PARTS = 4096;
const MAX_DEPTH = 24;

const floatBits = new DataView(new ArrayBuffer(8));

function mix(code: number, part: number): number {
  const product = Math.imul(code ^ part, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function identityCode(object: object): number {
  return mix(8, identityOf(object)) & (2 ** 30 - 1);
}

function textCode(text: string): number {
  let code = text.length;
  for (let i = 0; i < text.length; i++) code = Math.imul(code ^ text.charCodeAt(i), 0x01000193);
  return mix(code, 1);
}

function floatCode(float: number): number {
  floatBits.setFloat64(0, Number.isNaN(float) ? 0 : float);
  return mix(mix(2, floatBits.getInt32(0)), floatBits.getInt32(4));
}

/** The hash code for `eqv?`. It serves `eq?` as well, since values that are `eq?` are `eqv?`. */
export function eqvCode(value: Value): number {
  if (typeof value === "number") return (value | 0) === value ? value : floatCode(value);
  if (typeof value === "symbol") return textCode(nameOf(value));
  if (typeof value === "bigint") return Number(value % 2147483629n);
  if (typeof value === "boolean") return value ? 0x2d1b : 0x51c6;
  if (value === null) return 0x7a35;
  if (value instanceof Char) return value.code;
  if (value instanceof Flonum) return floatCode(value.value);
  if (value instanceof Keyword) return textCode(value.name);
  if (value instanceof Ratio)
    return mix(mix(3, eqvCode(value.numerator)), eqvCode(value.denominator));
  if (value instanceof Complex) return mix(mix(4, eqvCode(value.real)), eqvCode(value.imaginary));
  return identityCode(value);
}

export function equalCode(value: Value): number {
  if (typeof value !== "object" || value instanceof Char) return eqvCode(value);
  return new Hasher(MAX_PARTS).codeOf(value, 0);
}

class Hasher {
  constructor(private partsLeft: number) {}

  codeOf(value: Value, depth: number): number {
    if (typeof value !== "object" || value === null) return eqvCode(value);
    if (value instanceof Str) return textCode(value.text);
    if (depth > MAX_DEPTH) return 0;
    if (value instanceof Pair) return this.listCode(value, depth + 1);
    if (value instanceof DottedPair) return this.partsCode([value.car, value.cdr], depth);
    if (value instanceof Char) return value.code;
    if (isStruct(value)) return this.structCode(value, depth);
    if (value instanceof HashSet) return this.tableCode(value.table, depth + 1);
    if (value instanceof HashTable) return this.tableCode(value, depth + 1);
    const parts = partsOf(value);
    return parts === undefined ? leafCode(value) : this.partsCode(parts, depth);
  }

  private structCode(struct: Struct, depth: number): number {
    const { equality, isTransparent } = struct.type;
    if (equality) return eqvCode(equality.codeOf(struct));
    return isTransparent
      ? this.partsCode(struct.fields(), depth)
      : identityCode(originalOf(struct));
  }

  private partsCode(parts: readonly Value[], depth: number): number {
    let code = mix(5, parts.length);
    for (let i = 0; i < parts.length && this.partsLeft-- > 0; i++) {
      code = mix(code, this.codeOf(parts[i] as Value, depth + 1));
    }
    return code;
  }

  private listCode(list: Pair, depth: number): number {
    let code = 0x3c6ef372;
    for (let at: Pair | null = list; at !== null && this.partsLeft-- > 0; at = at.rest) {
      code = mix(code, this.codeOf(at.first, depth));
    }
    return code;
  }

  /** Equal tables may list their entries in different orders, so each gets an even share. */
  private tableCode(table: HashTable, depth: number): number {
    let code = table.size;
    const share = Math.floor(this.partsLeft / 2 / table.size);
    if (table.size === 0 || share < 1) return code;
    this.partsLeft -= share * table.size;
    for (const [key, value] of table.entries()) {
      const hasher = new Hasher(share - 1);
      code = (code + mix(mix(6, hasher.codeOf(key, depth)), hasher.codeOf(value, depth))) | 0;
    }
    return code;
  }
}

function leafCode(value: Value): number {
  if (value instanceof Bytes) return value.bytes.reduce(mix, 7);
  if (value instanceof Path) return textCode(value.text);
  if (value instanceof Regexp) return textCode(value.source);
  // Images that are built differently may look the same.
  return value instanceof Picture ? 0 : eqvCode(value);
}
