/** Builds values that contain themselves, from a plan of their parts. */
import { DottedPair, isList, Pair } from "../../values/list.ts";
import { MutablePair } from "../../values/mutable-pair.ts";
import { failure } from "../../values/problem.ts";
import { type StructType, slotName } from "../../values/struct.ts";
import { Box, type Value, Vector, VOID } from "../../values/value.ts";

/** A part of the graph. A number is the position of a value that was computed beforehand. */
export type Plan = number | Container;

/** Its `parts` may lead back to it. */
export interface Container {
  /** For a structure, the position of its type. */
  readonly kind: "pair" | "mpair" | "vector" | "box" | number;
  readonly parts: Plan[];
}

/** The values that `roots` describe, given the `computed` ones. If `isStrict`, a rest is a list. */
export function buildGraph(
  roots: readonly Plan[],
  computed: readonly Value[],
  isStrict: boolean,
): Value[] {
  const made = new Map<Container, Value>();
  const valueFor = (plan: Plan): Value => {
    if (typeof plan === "number") return computed[plan] as Value;
    if (!made.has(plan)) made.set(plan, emptyContainer(plan, computed));
    return made.get(plan) as Value;
  };
  const values = roots.map(valueFor);
  // Filling one container adds those inside it to `made`, and the loop goes on to them.
  for (const [plan, container] of made) fill(container, plan.parts.map(valueFor), isStrict);
  return values;
}

function emptyContainer(plan: Container, computed: readonly Value[]): Value {
  switch (plan.kind) {
    case "pair":
      return hasEnd(plan, computed) ? new Pair(VOID, null) : new DottedPair(VOID, VOID);
    case "mpair":
      return new MutablePair(VOID, VOID);
    case "vector":
      return new Vector([]);
    case "box":
      return new Box(VOID);
    default:
      return (computed[plan.kind] as StructType).make();
  }
}

/** Do the rests of `pair` lead to a list, rather than round in a circle? */
function hasEnd(pair: Container, computed: readonly Value[]): boolean {
  const seen = new Set<Plan>();
  let at: Plan = pair;
  while (typeof at !== "number" && at.kind === "pair" && !seen.has(at)) {
    seen.add(at);
    at = at.parts[1] as Plan;
  }
  return typeof at === "number" && isList(computed[at] as Value);
}

function fill(container: Value, parts: readonly Value[], isStrict: boolean): void {
  const [first, rest] = parts as [Value, Value];
  if (container instanceof Pair) Object.assign(container, { first, rest });
  else if (container instanceof DottedPair || container instanceof MutablePair) {
    if (isStrict && container instanceof DottedPair && !(rest instanceof DottedPair))
      throw failure`cons: expects a list; given: ${rest}; other arguments: ${first}`;
    Object.assign(container, { car: first, cdr: rest });
  } else if (container instanceof Vector) Object.assign(container.items, parts);
  else if (container instanceof Box) container.content = first;
  else {
    const slots = parts.map((part, index) => [slotName(index), part]);
    Object.assign(container as object, Object.fromEntries(slots));
  }
}
