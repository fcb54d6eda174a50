import { SUPPORT } from "./support.ts";

/**
 * The JavaScript of one module. It is the body of a function that runs once for each machine, so V8
 * takes its variables for constants. A student's data reach it only through `constant`, never as text.
 */
export class Script {
  readonly constants: unknown[] = [];
  private readonly declarations: string[] = [`{${Object.keys(SUPPORT)}}=support`];
  private readonly functions: string[] = [];
  private readonly constantNames = new Map<unknown, string>();
  private readonly sharedNames = new Map<string, string>();

  /** The whole script, which gives back an array of the functions `exposed`. */
  text(exposed: readonly string[]): string {
    return `"use strict";var ${this.declarations};\n${this.functions.join("")}return [${exposed}]`;
  }

  addFunction(name: string, paramsAndBody: string): void {
    this.functions.push(`function ${name}${paramsAndBody}\n`);
  }

  /** Code for `value`. */
  constant(value: unknown): string {
    if (typeof value === "number") return `(${value})`;
    if (value === null || value === undefined || typeof value === "boolean") return `${value}`;
    let name = this.constantNames.get(value);
    if (name === undefined) {
      name = `k${this.constants.length}`;
      this.declarations.push(`${name}=constants[${this.constants.length}]`);
      this.constants.push(value);
      this.constantNames.set(value, name);
    }
    return name;
  }

  /** A name for what `code` gives when the module is linked to a machine. */
  linked(code: string): string {
    return this.once(code, "c", (name) => this.declarations.push(`${name}=${code}`));
  }

  /** A name for the function that `write` gives the text of. It is written once for each `key`. */
  helper(key: string, write: () => string): string {
    return this.once(key, "p", (name) => this.addFunction(name, write()));
  }

  private once(key: string, prefix: string, declare: (name: string) => void): string {
    let name = this.sharedNames.get(key);
    if (name === undefined) {
      name = prefix + this.sharedNames.size;
      this.sharedNames.set(key, name);
      declare(name);
    }
    return name;
  }
}

/** `code`, with any error in it blamed on the module's `site`. */
export function blaming(site: number, code: string): string {
  return `(m.site=base+${site},${code})`;
}
