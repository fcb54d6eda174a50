import { Opaque } from "./value.ts";

export class OutputPort extends Opaque {
  constructor(
    name: string,
    readonly write: (text: string) => void,
  ) {
    super(`output-port:${name}`);
  }
}
