/** A program's top-level forms. They are found in its tokens, since the program may be unfinished. */
import { isComment, type Token } from "../racket/engine/text.ts";

export interface Form {
  /** Its tokens' texts, with every bracket as a round one, and without what is commented out. */
  readonly words: readonly string[];
  readonly start: number;
  readonly end: number;
  /** False if a `#;` comments it out. */
  readonly isLive: boolean;
}

/** The forms of `text`. After one that is left open, the margin shows where the next starts. */
export function formsIn(text: string, tokens: readonly Token[]): Form[] {
  const forms: { tokens: Token[]; isLive: boolean }[] = [];
  let depth = 0;
  let toSkip = 0;
  for (const token of tokens.filter((each) => !isComment(each))) {
    // What a `@template` tag holds is often written at the margin too.
    const isHeld = depth === 1 && isTemplateTag(text, forms.at(-1)?.tokens ?? []);
    if (token.kind === "open" && text[token.start - 1] === "\n" && !isHeld) depth = 0;
    if (depth === 0 && token.kind === "datum-comment") {
      toSkip++;
      continue;
    }
    if (depth === 0 && forms.at(-1)?.tokens.at(-1)?.kind !== "prefix") {
      forms.push({ tokens: [], isLive: toSkip === 0 });
      toSkip = Math.max(0, toSkip - 1);
    }
    forms.at(-1)?.tokens.push(token);
    depth = depthAfter(token, depth);
  }
  return forms.map(({ tokens, isLive }) => ({
    words: liveCode(tokens).map((token) => wordOf(text, token)),
    start: (tokens[0] as Token).start,
    end: (tokens.at(-1) as Token).end,
    isLive,
  }));
}

/** Are `tokens` just `(@template`? */
function isTemplateTag(text: string, tokens: readonly Token[]): boolean {
  return tokens.length === 2 && wordOf(text, tokens[1] as Token) === "@template";
}

function wordOf(text: string, { kind, start, end }: Token): string {
  if (kind === "open") return "(";
  return kind === "close" ? ")" : text.slice(start, end);
}

/** `tokens` without what `#;` comments out. */
function liveCode(tokens: readonly Token[]): Token[] {
  let toSkip = 0;
  let depth = 0;
  return tokens.filter((token) => {
    if (token.kind === "datum-comment") {
      if (depth === 0) toSkip++;
      return false;
    }
    if (toSkip === 0) return true;
    depth = depthAfter(token, depth);
    if (depth === 0 && token.kind !== "prefix") toSkip--;
    return false;
  });
}

function depthAfter({ kind }: Token, depth: number): number {
  if (kind === "open") return depth + 1;
  return kind === "close" ? Math.max(0, depth - 1) : depth;
}
