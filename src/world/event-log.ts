/** The events of a game, numbered from 1. Ticks are the usual event, and take no room. */
import { type Key, tick, type WorldEvent } from "./events.ts";
import { MAX_REPLAY_INPUTS } from "./replay.ts";

export class EventLog {
  /** Events up to and including this one have been forgotten. */
  forgotten = 0;
  length = 0;
  private readonly inputs = new Map<number, WorldEvent>();

  append(event: WorldEvent): void {
    this.length += 1;
    if (event.kind !== "tick") this.inputs.set(this.length, event);
    if (this.inputs.size > MAX_REPLAY_INPUTS) this.forgetOlderHalf();
  }

  at(step: number): WorldEvent {
    return this.inputs.get(step) ?? tick;
  }

  /** Drops the events after `step`. */
  truncate(step: number): void {
    for (; this.length > step; this.length--) this.inputs.delete(this.length);
  }

  /** The keys that have gone down and not yet come up. */
  heldKeys(): Key[] {
    const held = new Set<Key>();
    for (const event of this.inputs.values()) {
      if (event.kind === "key" && !event.key.startsWith("wheel-")) held.add(event.key);
      if (event.kind === "release") held.delete(event.key);
    }
    return [...held];
  }

  *[Symbol.iterator](): Generator<WorldEvent> {
    for (let step = this.forgotten + 1; step <= this.length; step++) yield this.at(step);
  }

  private forgetOlderHalf(): void {
    for (const step of this.inputs.keys()) {
      if (this.inputs.size <= MAX_REPLAY_INPUTS / 2) return;
      this.inputs.delete(step);
      this.forgotten = step;
    }
  }
}
