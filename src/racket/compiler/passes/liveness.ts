/** Liveness analysis. A suspended call saves only the variables that the rest of it will read. */
import type { Local, Operation, Step } from "../ir.ts";

/** For each resume point of `body`, the variables that are live after its call. */
export function liveAtPoints(body: readonly Step[]): Map<number, readonly Local[]> {
  const atPoints = new Map<number, readonly Local[]>();
  const afterBlocks = new Map<string, ReadonlySet<Local>>();

  /** Walks backwards, turning what is live after `steps` into what is live before them. */
  function update(live: Set<Local>, steps: readonly Step[]): Set<Local> {
    for (const step of steps.toReversed()) {
      switch (step.kind) {
        case "compute":
          if (step.target) live.delete(step.target);
          break;
        case "call":
          live.delete(step.target);
          atPoints.set(step.point, [...live]);
          break;
        case "store":
          addUses(live, step.place);
          break;
        case "capture":
          addAll(live, step.captured);
          break;
        case "again":
          if (step.cons) addUses(live, step.cons.args[0] as Operation);
          break;
        case "when":
          addAll(live, update(new Set(), step.steps));
          break;
        case "block":
          afterBlocks.set(step.label, new Set(live));
          update(live, step.steps);
          break;
        case "exit":
          addAll(live, afterBlocks.get(step.label) ?? []);
          break;
      }
      if ("value" in step) addUses(live, step.value);
    }
    return live;
  }

  update(new Set(), body);
  return atPoints;
}

function addUses(live: Set<Local>, operation: Operation): void {
  if (operation.kind === "local") live.add(operation);
  else if ("args" in operation) for (const arg of operation.args) addUses(live, arg);
}

function addAll(live: Set<Local>, locals: Iterable<Local>): void {
  for (const local of locals) live.add(local);
}
