import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  emptyIbst,
  type Ibst,
  ibstFrom,
  ibstInorder,
  ibstSize,
} from "../../programs/ibst/index.ts";
import { Random } from "../../random/index.ts";
import { Choice } from "../shell/choice.tsx";
import { Icon } from "../shell/icon.tsx";
import { Action, Exercise } from "./parts.tsx";
import {
  add,
  find,
  firstSession,
  grown,
  type Operation,
  type Order,
  readKeys,
  remove,
  replace,
  type TreeSession,
  traverse,
  undo,
  withEach,
} from "./tree-session.ts";
import { TreeStage } from "./tree-stage.tsx";

interface ControlProps {
  readonly session: TreeSession;
  readonly onChange: (session: TreeSession) => void;
}

/** The search tree: change it, search it and traverse it. */
export function TreePanel(): JSX.Element {
  const [session, setSession] = useState(firstSession);
  const controls = { session, onChange: setSession };
  return (
    <Exercise
      id="tree"
      title="Binary search tree"
      summary="Smaller keys go left and larger keys go right. A change copies one path and shares the rest with the old tree."
    >
      <KeyForm {...controls} />
      <p class="report" role="status">
        {session.call && <code>{session.call}</code>} <span>{session.message}</span>
      </p>
      <div class="stage">
        <TreeStage session={session} />
      </div>
      <div class="toolbar">
        <Traversal {...controls} />
        <FreshTrees {...controls} />
      </div>
    </Exercise>
  );
}

function KeyForm({ session, onChange }: ControlProps): JSX.Element {
  const [text, setText] = useState("45");
  const [problem, setProblem] = useState<string>();

  function apply(operation: Operation): void {
    const keys = readKeys(text);
    setProblem(typeof keys === "string" ? keys : undefined);
    if (typeof keys === "string") return;
    onChange(withEach(session, operation, keys));
    // A key that was looked for is often added or removed next.
    if (operation !== find) setText("");
  }

  function submit(event: Event): void {
    event.preventDefault();
    apply(add);
  }

  return (
    <form class="stack" onSubmit={submit}>
      <div class="key-controls">
        <label class="field">
          <span class="label">Key</span>
          <input
            value={text}
            placeholder="5 3 8"
            autocomplete="off"
            aria-invalid={problem !== undefined}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="primary">
          Add
        </button>
        <Action onClick={() => apply(remove)}>Remove</Action>
        <Action onClick={() => apply(find)}>Find</Action>
        <Action available={session.past.length > 0} onClick={() => onChange(undo(session))}>
          Undo
        </Action>
      </div>
      {problem && (
        <p class="notice" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}

const ORDER_NAMES = [
  ["inorder", "Inorder"],
  ["preorder", "Preorder"],
  ["postorder", "Postorder"],
] as const;

function Traversal({ session, onChange }: ControlProps): JSX.Element {
  const [order, setOrder] = useState<Order>("inorder");
  const count = session.focus.kind === "traversal" ? session.focus.visited.length : 0;
  const size = ibstSize(session.tree);
  const visit = (keys: number): void => onChange(traverse(session, order, keys));

  function choose(chosen: Order): void {
    setOrder(chosen);
    onChange(traverse(session, chosen, 0));
  }

  return (
    <div class="toolbar">
      <Choice label="Traversal" options={ORDER_NAMES} value={order} onChange={choose} />
      <div class="buttons">
        <Action available={count > 0} onClick={() => visit(count - 1)}>
          <Icon name="left" /> Back
        </Action>
        <Action available={count < size} onClick={() => visit(count + 1)}>
          Next <Icon name="right" />
        </Action>
        <Action available={count < size} onClick={() => visit(size)}>
          All
        </Action>
      </div>
    </div>
  );
}

function FreshTrees({ session, onChange }: ControlProps): JSX.Element {
  const start = (tree: Ibst, message: string): void => onChange(replace(session, tree, message));
  const keys = ibstInorder(session.tree);
  const hasKeys = keys.length > 0;

  function startAtRandom(): void {
    const random = new Random();
    const drawn = new Set(Array.from({ length: 12 }, () => 1 + random.below(99)));
    start(grown([...drawn]), `Added, in this order: ${[...drawn].join(" ")}.`);
  }

  return (
    <fieldset class="group">
      <legend class="label">Another tree</legend>
      <div class="buttons">
        <Action onClick={startAtRandom}>Random</Action>
        <Action
          available={hasKeys}
          onClick={() =>
            start(grown(keys), "The same keys, added in order: each went to the right.")
          }
        >
          Sorted
        </Action>
        <Action
          available={hasKeys}
          onClick={() => start(ibstFrom(keys), "The same keys, with the middle one at each root.")}
        >
          Balanced
        </Action>
        <Action available={hasKeys} onClick={() => start(emptyIbst, "The tree is empty.")}>
          Empty
        </Action>
      </div>
    </fieldset>
  );
}
