import { PassThrough } from "node:stream";

const CTRL_C = "\x03";

/**
 * A terminal's keys, let through to the line editor one line at a time. Pasted lines thus appear
 * each after its own prompt, with the results between them, as if they had been typed.
 */
export class Keys extends PassThrough {
  private held = "";
  private isOpen = false;

  constructor(private readonly terminal: NodeJS.ReadStream) {
    super();
    terminal.setEncoding("utf8").on("data", this.receive);
    terminal.on("end", () => this.end());
  }

  /** Have keys been typed or pasted ahead? */
  get isWaiting(): boolean {
    return this.held !== "";
  }

  /** Lets keys through, up to and including the next Enter. */
  open(): void {
    this.isOpen = true;
    this.release();
  }

  /** The line editor calls this on its input. */
  setRawMode(isRaw: boolean): void {
    this.terminal.setRawMode(isRaw);
  }

  /** Stops reading the terminal, so that the process can end. */
  detach(): void {
    this.terminal.off("data", this.receive).pause();
  }

  private readonly receive = (keys: string): void => {
    if (keys.includes(CTRL_C)) {
      this.held = "";
      this.write(CTRL_C);
    }
    this.held += keys.slice(keys.lastIndexOf(CTRL_C) + 1).replace(/\r?\n/g, "\r");
    this.release();
  };

  private release(): void {
    if (!this.isOpen || this.held === "") return;
    const enter = this.held.indexOf("\r");
    const keys = enter === -1 ? this.held : this.held.slice(0, enter + 1);
    this.held = this.held.slice(keys.length);
    this.isOpen = enter === -1;
    this.write(keys);
  }
}
