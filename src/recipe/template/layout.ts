/** Lays a template out as DrRacket would indent it. */
const WIDTH = 80;

/** A clause of a `cond`, with the expressions that its answer has to work with. */
export interface Branch {
  readonly question: string;
  readonly inventory: readonly string[];
}

/** A function whose body only lists `inventory`. */
export function plainFunction(header: string, inventory: readonly string[]): string {
  return `(define ${header}\n  ${answer(inventory, 2)})`;
}

export function condFunction(header: string, branches: readonly Branch[]): string {
  const clauses = branches.map(({ question, inventory }) => {
    const oneLine = `    [${question} ${answer(inventory)}]`;
    const fits = oneLine.length + "))".length <= WIDTH || inventory.length === 0;
    return fits ? oneLine : `    [${question}\n     ${answer(inventory, 5)}]`;
  });
  return `(define ${header}\n  (cond\n${clauses.join("\n")}))`;
}

/** On one line, unless that starts at `column` and would be too long. */
function answer(inventory: readonly string[], column?: number): string {
  if (inventory.length === 0) return "...";
  const items = inventory.map((item) => `${item} ...`);
  const oneLine = `(... ${items.join(" ")})`;
  if (column === undefined || column + oneLine.length + "]))".length <= WIDTH) return oneLine;
  return `(... ${items.join(`\n${" ".repeat(column + "(... ".length)}`)})`;
}
