/**
 * A function's body, halfway to JavaScript. Its variables are named `v1`, `v2`, ... and its
 * temporaries `t0`, `t1`, ...; nothing else in a step's code looks like those.
 */
export type Step =
  /** A JavaScript statement that cannot suspend. It may assign to `target`. */
  | { readonly kind: "do"; readonly target?: string; readonly code: string }
  /** A call that may suspend, and so a point to resume at. Points count from 1. */
  | {
      readonly kind: "call";
      readonly target: string;
      readonly code: string;
      readonly point: number;
    }
  /** Its steps never run off their end, so that a long `cond` stays flat. */
  | { readonly kind: "when"; readonly code: string; readonly steps: readonly Step[] }
  | { readonly kind: "block"; readonly label: string; readonly steps: readonly Step[] }
  | { readonly kind: "exit"; readonly label: string }
  | { readonly kind: "return"; readonly code: string }
  | Again;

/** A tail call of the function by itself, perhaps inside a `cons` of `item`. It becomes a loop. */
export interface Again {
  readonly kind: "again";
  readonly args: readonly string[];
  /** The same as a plain call. */
  readonly code: string;
  readonly item?: string;
  /** The procedure called, if it may be another closure of the same lambda. */
  readonly closure?: string;
}

/** The resume points within `step`. */
export function pointsIn(step: Step): number[] {
  if (step.kind === "call") return [step.point];
  return "steps" in step ? step.steps.flatMap(pointsIn) : [];
}

/** For each resume point, the names whose values are still needed after its call. */
export function liveNames(body: readonly Step[]): Map<number, readonly string[]> {
  const liveAfter = new Map<number, readonly string[]>();
  const liveAtEndOf = new Map<string, ReadonlySet<string>>();

  /** Walks backwards, turning what is live after `steps` into what is live before them. */
  function update(live: Set<string>, steps: readonly Step[]): Set<string> {
    for (const step of steps.toReversed()) {
      if ("target" in step && step.target) live.delete(step.target);
      if (step.kind === "call") liveAfter.set(step.point, [...live]);
      if (step.kind === "exit") addAll(live, liveAtEndOf.get(step.label) ?? []);
      if (step.kind === "when") addAll(live, update(new Set(), step.steps));
      if (step.kind === "block") {
        liveAtEndOf.set(step.label, new Set(live));
        update(live, step.steps);
      }
      if ("code" in step) addAll(live, namesIn(step.code));
      if ("item" in step && step.item) addAll(live, namesIn(step.item));
    }
    return live;
  }

  update(new Set(), body);
  return liveAfter;
}

function namesIn(code: string): readonly string[] {
  return code.match(/\b[tv]\d+\b/g) ?? [];
}

function addAll(set: Set<string>, names: Iterable<string>): void {
  for (const name of names) set.add(name);
}
