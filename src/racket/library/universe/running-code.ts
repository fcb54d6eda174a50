/** The code of a run, for telling whether its worlds can be rewound. */
import type { Module } from "../../syntax/module.ts";
import { type Expression, type Statement, walk } from "../../syntax/tree.ts";

/** Rewinding calls handlers again, which must never write an old world over a file. */
const WRITES_FILES = /^(write-file|delete-file|save-.*image|.*-to-file|.*-output-file\*?)$/;

const STRUCT_SETTER = /^set-.+!$/;

export class RunningCode {
  /** Every module and interaction that has begun to run. */
  readonly modules: Module[] = [];

  /** Whether any of it might change a variable, data or a file. */
  mutates(): boolean {
    let found = false;
    for (const statement of this.modules.flatMap(({ statements }) => statements)) {
      walk(statement, (node) => {
        found ||= isMutation(node);
      });
    }
    return found;
  }
}

function isMutation(node: Expression | Statement): boolean {
  if (node.kind !== "reference") return node.kind === "set!";
  const { target } = node;
  if (target.kind === "primitive") return target.mutates === true || WRITES_FILES.test(target.name);
  return STRUCT_SETTER.test(target.name);
}
