import { Opaque, type Picture } from "./value.ts";

export class OutputPort extends Opaque {
  closed = false;
  /** Only a port that leads to a screen has it. To any other, an image is written as text. */
  show: ((picture: Picture) => void) | undefined = undefined;

  constructor(
    name: string,
    readonly write: (text: string) => void,
    /** Passes on whatever `write` has held back. */
    readonly flush: () => void = () => {},
  ) {
    super(`output-port:${name}`);
  }
}

/** An output port that keeps what is written to it. */
export class StringOutputPort extends OutputPort {
  text = "";

  constructor() {
    super("string", (piece) => {
      this.text += piece;
    });
  }
}

/** A source of text. Only standard input's arrives piece by piece; any other's is whole at once. */
export class InputPort extends Opaque {
  closed = false;
  /** Where the unread part of `text` starts. */
  at = 0;

  constructor(
    readonly name: string,
    public text: string,
    /** Whether `text` holds all that there will ever be. */
    public ended: boolean = true,
  ) {
    super(`input-port:${name}`);
  }

  /** Adds a piece of text that has arrived, or notes that there is no more. */
  receive(piece: string | undefined): void {
    if (piece === undefined) this.ended = true;
    else this.text += piece;
  }

  /** Reads up to `end`, an index into `text`. */
  take(end: number = this.text.length): string {
    const taken = this.text.slice(this.at, end);
    this.at = end;
    return taken;
  }
}
