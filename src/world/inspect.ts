/** A world as a JavaScript literal, cut short where it is too large or too deep to read. */

const LINE_WIDTH = 72;
const MAX_DEPTH = 12;
const MAX_VALUES = 2000;

/** `value` as text. It may be cyclic or huge. */
export function inspect(value: unknown): string {
  let valuesLeft = MAX_VALUES;

  function show(part: unknown, depth: number): string {
    valuesLeft -= 1;
    if (typeof part === "string") return JSON.stringify(part);
    if (typeof part === "function") return `function ${part.name}`.trim();
    if (typeof part !== "object" || part === null) return String(part);
    if (depth === MAX_DEPTH) return "…";

    const isList = Symbol.iterator in part;
    const entries = isList ? Array.from(part as Iterable<unknown>).entries() : Object.entries(part);
    const items: string[] = [];
    for (const [name, item] of entries) {
      if (valuesLeft <= 0) {
        items.push("…");
        break;
      }
      items.push((isList ? "" : `${name}: `) + show(item, depth + 1));
    }
    return isList ? layOut("[", items, "]", depth) : layOut("{ ", items, " }", depth);
  }

  return show(value, 0);
}

function layOut(open: string, items: string[], close: string, depth: number): string {
  const line = open + items.join(", ") + close;
  if (items.length === 0) return line.replaceAll(" ", "");
  const indent = "  ".repeat(depth);
  if (indent.length + line.length <= LINE_WIDTH) return line;
  const rows = items.map((item) => `${indent}  ${item},\n`);
  return `${open.trim()}\n${rows.join("")}${indent}${close.trim()}`;
}
