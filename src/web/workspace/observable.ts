import { useLayoutEffect, useState } from "preact/hooks";

/** A value that changes, and tells those who watch it. */
export class Observable<T> {
  private readonly watchers = new Set<(value: T) => void>();

  constructor(private current: T) {}

  get value(): T {
    return this.current;
  }

  set(value: T): void {
    if (value === this.current) return;
    this.current = value;
    for (const watcher of this.watchers) watcher(value);
  }

  /** Calls `watcher` after each change, until the returned function is called. */
  watch(watcher: (value: T) => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }
}

/** The value of `observable`. The component is drawn again when it changes. */
export function useValue<T>(observable: Observable<T>): T {
  const [, setValue] = useState(observable.value);
  useLayoutEffect(() => {
    setValue(observable.value);
    return observable.watch(setValue);
  }, [observable]);
  return observable.value;
}
