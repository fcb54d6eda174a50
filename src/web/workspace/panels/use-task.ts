import { useEffect, useState } from "preact/hooks";
import type { Cutoff } from "../activity.ts";
import type { Edition } from "../editor/editor.ts";
import type { Place } from "../worker/protocol.ts";
import type { Workspace } from "../workspace.ts";

export interface Task<T> {
  /** Absent while the task is going on. */
  readonly result: T | Cutoff | undefined;
  /** The files as they were when it began. */
  readonly edition: Edition;
  goTo(place: Place): void;
}

/** Does `task` once, as the component first appears. */
export function useTask<T>({ desk }: Workspace, task: () => Promise<T | Cutoff>): Task<T> {
  const [edition] = useState(() => desk.editor.edition);
  const [result, setResult] = useState<T | Cutoff>();
  useEffect(() => {
    task().then(setResult, (error: Error) => setResult({ cutoff: error.message }));
  }, []);
  return { result, edition, goTo: (place) => desk.goTo(place, edition) };
}
