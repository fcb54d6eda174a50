import { Opaque } from "./value.ts";

/** The name of a file or folder, which prints as `#<path:text>`. Paths are `equal?` by their text. */
export class Path extends Opaque {
  constructor(readonly text: string) {
    super(`path:${text}`);
  }
}
