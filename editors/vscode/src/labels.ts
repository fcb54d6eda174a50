/**
 * VS Code edits only text, so a picture stands there as a label. That is a string, which is an
 * expression at every level, and so needs no care from coloring, indenting or checking.
 */
export const ID_LENGTH = 10;

export const LABEL = new RegExp(`"picture:([\\da-f]{${ID_LENGTH}})"`, "g");

export function labelOf(id: string): string {
  return `"picture:${id}"`;
}

export const LABEL_LENGTH = labelOf("").length + ID_LENGTH;
