import type { JSX } from "preact";
import { Tokens } from "../../../racket/engine/text.ts";
import { colorClassOf } from "../editor/color-classes.ts";

/** `text` in the editor's colors. */
export function Code({ text }: { readonly text: string }): JSX.Element {
  const tokens = new Tokens(text);
  const parts: (string | JSX.Element)[] = [];
  let end = 0;
  for (let index = 0, token = tokens.at(0); token; token = tokens.at(++index)) {
    parts.push(
      text.slice(end, token.start),
      <span class={colorClassOf(tokens, index)}>{tokens.textOf(token)}</span>,
    );
    end = token.end;
  }
  return <>{[...parts, text.slice(end)]}</>;
}
