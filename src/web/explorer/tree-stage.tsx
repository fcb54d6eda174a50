import type { JSX } from "preact";
import type { Branch, Ibst } from "../../programs/ibst/index.ts";
import { Diagram } from "./parts.tsx";
import { describeTree, drawTree, type Look } from "./tree-drawing.ts";
import { newBranches, type Search, type TreeSession } from "./tree-session.ts";

type Looks = (branch: Branch) => Look;

const PLAIN: Look = { kind: "plain" };

/** The tree, with whatever the session points out. After a change, the old one is beside it. */
export function TreeStage({
  session: { tree, focus },
}: {
  readonly session: TreeSession;
}): JSX.Element {
  switch (focus.kind) {
    case "nothing":
      return diagram("The tree", tree, () => PLAIN);
    case "search":
      return diagram("The path, numbered", tree, pathLooks(focus.search));
    case "traversal":
      return diagram(`The ${focus.order}, numbered`, tree, traversalLooks(focus.visited));
    case "change":
      return (
        <>
          {diagram("Old tree: the path, numbered", focus.before, pathLooks(focus.search))}
          {diagram("New tree: only squares are new", tree, sharingLooks(tree, focus.before))}
        </>
      );
  }
}

function diagram(caption: string, tree: Ibst, looks: Looks): JSX.Element {
  return <Diagram caption={caption} image={drawTree(tree, looks)} label={describeTree(tree)} />;
}

function pathLooks({ operation, key, path }: Search): Looks {
  const found = operation === "remove" ? "removed" : "current";
  return (branch) => {
    const step = path.indexOf(branch.key) + 1;
    if (step === 0) return PLAIN;
    return { kind: branch.key === key ? found : "visited", step, followed: true };
  };
}

function traversalLooks(visited: readonly number[]): Looks {
  return ({ key }) => {
    const step = visited.indexOf(key) + 1;
    if (step === 0) return PLAIN;
    return { kind: step === visited.length ? "current" : "visited", step };
  };
}

function sharingLooks(tree: Ibst, before: Ibst): Looks {
  const made = newBranches(tree, before);
  return (branch) => (made.includes(branch) ? { kind: "new" } : PLAIN);
}
