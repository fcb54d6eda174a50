import { continued } from "./output.ts";
import type { News, Output } from "./protocol.ts";

/** Milliseconds for which output is gathered. A message for each write would swamp the page. */
const GATHERING_TIME = 15;

/** The first few writes are sent at once, since buffered output is lost if the worker is terminated. */
const PROMPT_WRITES = 50;

/** What is to be sent to the page, in order. */
export class Outbox {
  private held: Output[] = [];
  private writes = 0;

  constructor(private readonly post: (news: News) => void) {}

  add(item: Output): void {
    const last = this.held.at(-1);
    if (last === undefined) setTimeout(() => this.flush(), GATHERING_TIME);
    const joined = continued(last, item);
    if (joined) this.held[this.held.length - 1] = joined;
    else this.held.push(item);
    if (++this.writes <= PROMPT_WRITES) this.flush();
  }

  /** Sends `news` at once, after all the output that came before it. */
  tell(news: News): void {
    this.flush();
    this.post(news);
  }

  /** Sends all that is held, at the end of a request. */
  finish(): void {
    this.flush();
    this.writes = 0;
  }

  private flush(): void {
    if (this.held.length > 0) this.post({ kind: "output", items: this.held });
    this.held = [];
  }
}
