/** A file's lines in the editor's colors, with its pictures. */
import type { ComponentChild } from "preact";
import type { Inset } from "../../marker/insets.ts";
import type { SourceFile } from "../../marker/marks.ts";
import { Tokens } from "../../racket/engine/text.ts";
import { colorClassOf } from "../workspace/editor/color-classes.ts";

/** In a program, only comments and strings are masked, so that a student called Max can use `max`. */
export function linesOf(
  { text, insets = [] }: Omit<SourceFile, "path">,
  isProgram: boolean,
  mask: (text: string) => string,
): ComponentChild[][] {
  const insetAt = new Map(insets.map((inset) => [inset.at, inset]));
  const lines: ComponentChild[][] = [[]];
  let at = 0;
  const add = (end: number, color?: string): void => {
    const written = text.slice(at, end);
    const isProse = !isProgram || color === "code-comment" || color === "code-string";
    for (const piece of (isProse ? mask(written) : written).split(/([\n\ufffc])/)) {
      const inset = piece === "" ? undefined : insetAt.get(at);
      if (piece === "\n") lines.push([]);
      else if (inset) lines.at(-1)?.push(shown(inset, mask));
      else if (piece !== "") lines.at(-1)?.push(color ? <span class={color}>{piece}</span> : piece);
      at += piece.length;
    }
  };
  const tokens = new Tokens(isProgram ? text : "");
  for (let index = 0, token = tokens.at(0); token; token = tokens.at(++index)) {
    add(token.start);
    add(token.end, colorClassOf(tokens, index));
  }
  add(text.length);
  if (lines.length > 1 && lines.at(-1)?.length === 0) lines.pop();
  return lines;
}

function shown(inset: Inset, mask: (text: string) => string): ComponentChild {
  switch (inset.kind) {
    case "text":
      return inset.text;
    case "picture":
      return <img class="drawn" alt="Pasted in" width={Math.round(inset.width)} src={inset.url} />;
    case "comment":
      return (
        <span class="box code-comment">
          {linesOf(inset, false, mask).map((line) => [line, "\n"])}
        </span>
      );
  }
}
