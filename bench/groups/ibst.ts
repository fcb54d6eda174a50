/**
 * The tree against functional-red-black-tree, on random keys.
 *
 * Both trees are grown by adding the same keys in the same order, so ours is not balanced.
 */

import createRedBlackTree from "functional-red-black-tree";
import { Bench } from "tinybench";
import { emptyIbst, ibstAdd, ibstContains, ibstRemove } from "../../src/programs/ibst/index.ts";
import { Random } from "../../src/random/index.ts";
import { atLeast, type Table, times } from "../table.ts";

/** For each size, how many times the peer's speed we aim for. */
const TARGETS = [
  { size: 1_000, add: 1.5, remove: 1.5, contains: undefined },
  { size: 1_000_000, add: 1 / 1.1, remove: 1 / 1.1, contains: 1 / 1.1 },
];

const KEYS_PER_SAMPLE = 1_000;
const ROUNDS = 5;

/** One operation on a fixed tree. Its answer is used, so that the work cannot be optimized away. */
type Operation = (key: number) => boolean;

/** Applies `operation` to the next few of `keys` each time, so that no path stays in the cache. */
function sampler(operation: Operation, keys: readonly number[]): () => void {
  let start = 0;
  return () => {
    for (const key of keys.slice(start, start + KEYS_PER_SAMPLE)) {
      if (!operation(key)) throw new Error(`wrong answer for the key ${key}`);
    }
    start = (start + KEYS_PER_SAMPLE) % keys.length;
  };
}

/** Nanoseconds per key for each operation. They take turns, so that noise falls on all alike. */
function measure(operations: readonly Operation[], keys: readonly number[]): number[] {
  const samplers = operations.map((operation) => sampler(operation, keys));
  const bench = new Bench({ time: 100, warmupTime: 30, throws: true });
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, task] of samplers.entries()) bench.add(`${round}/${index}`, task);
  }
  const medians = bench
    .runSync()
    .map(({ result }) => (result.state === "completed" ? result.latency.p50 : Number.NaN));
  return operations.map((_, index) => {
    const own = medians.filter((_, task) => task % operations.length === index);
    return (Math.min(...own) * 1e6) / KEYS_PER_SAMPLE;
  });
}

function distinctKeys(count: number, random: Random): number[] {
  const keys = new Set<number>();
  while (keys.size < count) keys.add(random.below(2 ** 30));
  return [...keys];
}

function rowsFor(target: (typeof TARGETS)[number]): Table["rows"] {
  const random = new Random(1);
  const keys = distinctKeys(2 * target.size, random);
  const inTree = keys.slice(0, target.size);
  const absent = keys.slice(target.size);
  const present = inTree.map(() => random.pick(inTree));
  const ours = inTree.reduce(ibstAdd, emptyIbst);
  const peer = inTree.reduce(
    (tree, key) => tree.insert(key, true),
    createRedBlackTree<number, true>(),
  );

  const nanoseconds = {
    add: measure(
      [(key) => ibstAdd(ours, key) !== ours, (key) => peer.insert(key, true) !== peer],
      absent,
    ),
    remove: measure(
      [(key) => ibstRemove(ours, key) !== ours, (key) => peer.remove(key) !== peer],
      present,
    ),
    contains: measure([(key) => ibstContains(ours, key), (key) => peer.get(key) === true], present),
  };
  return (["add", "remove", "contains"] as const).map((operation) => {
    const [ourTime = Number.NaN, peerTime = Number.NaN] = nanoseconds[operation];
    const aim = target[operation];
    return {
      Operation: operation,
      Keys: target.size,
      "posn, ns": ourTime,
      "Peer, ns": peerTime,
      Faster: times(peerTime / ourTime),
      Target: aim ? atLeast(aim, peerTime / ourTime) : "none",
    };
  });
}

export function ibst(): Table[] {
  return [
    { title: "`posn/ibst` against functional-red-black-tree", rows: TARGETS.flatMap(rowsFor) },
  ];
}
