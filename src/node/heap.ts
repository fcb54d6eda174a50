import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** Past this share of V8's own limit, the process is close to being aborted. */
const SAFE_SHARE = 0.7;
/** After a collection that found enough room, the heap may grow by this much before the next. */
const GROWTH = 64 * 2 ** 20;

/** A `Host.usesMoreThan`, which counts only what survives a garbage collection. */
export function heapGauge(): (bytes: number) => boolean {
  let nextCollection = 0;
  return (bytes) => {
    const { used, limit } = measure();
    const allowed = Math.min(bytes + OWN_BYTES, limit * SAFE_SHARE);
    if (used <= Math.max(allowed, nextCollection)) return false;
    setFlagsFromString("--expose-gc");
    runInNewContext("gc")();
    const live = measure().used;
    nextCollection = live > allowed ? 0 : live + GROWTH;
    return live > allowed;
  };
}

/**
 * A test for memory that finished programs have left behind, and that would count against the next
 * one. V8 never frees a symbol, for instance.
 */
export function leftoverGauge(): () => boolean {
  const usesMoreThan = heapGauge();
  return () => usesMoreThan(OWN_BYTES);
}

/** About what posn itself takes, which is not the program's doing. */
const OWN_BYTES = 24 * 2 ** 20;

function measure(): { used: number; limit: number } {
  const heap = getHeapStatistics();
  return { used: heap.used_heap_size + heap.external_memory, limit: heap.heap_size_limit };
}
