/** A window for the worlds of a Node program: a tab of the user's browser. */
import type { DeckOptions } from "../world/deck.ts";
import { closingDelay } from "../world/handlers.ts";
import { type AnyHandlers, type Frame, type Input, Session, type Stop } from "../world/index.ts";
import { openInBrowser, type Site, serveSite } from "./server.ts";
import { WindowLink } from "./window-link.ts";

export interface WindowOptions<W> extends DeckOptions<W> {
  /** Whether to open a browser, as is the default. The address is announced in any case. */
  readonly open?: boolean;
  /** Told the window's address. By default it is printed to standard error. */
  readonly announce?: (url: string) => void;
  /** Ends the world, as closing its tab does. */
  readonly signal?: AbortSignal;
}

/** Plays one world at a time, all in the same tab. Between worlds it lets the process exit. */
export class WorldWindow {
  private served: { readonly site: Site; readonly link: WindowLink } | undefined;
  private receive: ((input: Input) => void) | undefined;
  private fail: ((error: unknown) => void) | undefined;
  private frame: Frame | undefined;
  /** Whether a tab has joined and not been closed since. It may be reloading. */
  private isOpen = false;
  /** Whether the world is paused only so that nobody misses its start. */
  private isHeld = false;

  /** Plays a world until it stops or its tab is closed, and promises its last value. */
  async play<W>(
    initial: W | Stop<W>,
    handlers: AnyHandlers<W>,
    options: WindowOptions<W> = {},
  ): Promise<W> {
    this.served ??= await this.serve();
    const { site, link } = this.served;
    site.server.ref();
    link.tell({ kind: "begin" });
    const screen = {
      attach: (receive: (input: Input) => void) => {
        this.receive = receive;
      },
      show: (frame: Frame) => this.show(frame, link, options),
    };
    const failure = new Promise<never>((_, reject) => {
      this.fail = reject;
    });
    const session = new Session(initial, handlers, { ...options, screen });
    options.signal?.addEventListener("abort", () => session.close());
    if (options.signal?.aborted) session.close();
    try {
      const last = await Promise.race([failure, session.ended]);
      const hasStopped = this.frame?.status === "over";
      session.close();
      const closing = hasStopped ? closingDelay(handlers) : undefined;
      if (closing) await new Promise((done) => setTimeout(done, closing));
      await link.tell({ kind: "end", close: closing !== undefined, replay: session.replay });
      return last;
    } catch (error) {
      session.close();
      const message = error instanceof Error ? error.message : String(error);
      await link.tell({ kind: "end", error: message, replay: session.replay });
      throw error;
    } finally {
      this.receive = undefined;
      this.frame = undefined;
      this.isHeld = false;
      site.server.unref();
    }
  }

  private async serve(): Promise<{ site: Site; link: WindowLink }> {
    const site = await serveSite();
    const link: WindowLink = new WindowLink(site, {
      joined: () => this.welcome(link),
      input: (input) => this.receive?.(input),
      failed: (error) => this.fail?.(error),
      closed: () => {
        this.isOpen = false;
        this.receive?.({ kind: "quit" });
      },
    });
    return { site, link };
  }

  private show<W>(frame: Frame, link: WindowLink, options: WindowOptions<W>): void {
    const isFirst = this.frame === undefined;
    this.frame = frame;
    link.show(frame);
    // A world that is over at once would be gone before a new tab could show it.
    if (!isFirst || frame.status === "over") return;
    const { open = true, announce = printAddress } = options;
    announce(link.url);
    if (link.isConnected) return;
    this.isHeld = true;
    this.receive?.({ kind: "pause" });
    if (open && !this.isOpen) openInBrowser(link.url);
  }

  private welcome(link: WindowLink): void {
    this.isOpen = true;
    if (this.receive) link.tell({ kind: "begin" });
    if (this.frame) link.show(this.frame);
    if (this.isHeld) this.receive?.({ kind: "resume" });
    this.isHeld = false;
  }
}

function printAddress(url: string): void {
  console.error(`The world is at ${url} (close its tab to end it)`);
}
