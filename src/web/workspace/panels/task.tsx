/** The frame of a tool that works once on the student's files, and shows what it found. */
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Cutoff, isCutoff } from "../activity.ts";
import type { Origin } from "../origin.ts";
import type { Place } from "../worker/protocol.ts";
import type { PanelProps } from "../workspace.ts";
import { Dated } from "./dated.tsx";
import { Pending } from "./pending.tsx";

export interface Done<T> {
  readonly result: T;
  readonly origin: Origin;
  /** Goes to a place in the result, wherever edits have moved it since. */
  goTo(place: Place): void;
  /** Does the work again. This result stays in sight until the next has come. */
  refresh(): void;
}

interface TaskProps<T> extends PanelProps {
  readonly work: () => Promise<T | Cutoff>;
  /** By default a result is about the open file, and reads the files that it names. */
  readonly scope?: Pick<Origin, "reads" | "isAbout">;
  /** The label of the button that does the work again. */
  readonly again: string;
  readonly children: (done: Done<T>) => ComponentChildren;
}

/** Does `work` as it first appears. */
export function Task<T>({ workspace, work, scope, again, children }: TaskProps<T>): JSX.Element {
  const { desk } = workspace;
  const { tool } = workspace.chosen.value;
  const [ended, setEnded] = useState<{ readonly result: T | Cutoff; readonly origin: Origin }>();

  async function refresh(): Promise<void> {
    const origin = { ...desk.origin, ...scope };
    const result = await work().catch((error: Error) => ({ cutoff: error.message }));
    setEnded({ result, origin });
  }

  useEffect(() => void refresh(), []);
  if (!ended) return <Pending result={undefined} />;
  const { result, origin } = ended;
  const goTo = (place: Place): void => desk.goTo(place, origin);
  const run = (): void => workspace.choose(tool);
  return (
    <Dated
      desk={desk}
      origin={origin}
      again={workspace.canUse(tool) ? { label: again, run } : undefined}
    >
      {isCutoff(result) ? <Pending result={result} /> : children({ result, origin, goTo, refresh })}
    </Dated>
  );
}
