/** What `work` gives, or nothing if it throws, as it may for a missing or damaged file. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
