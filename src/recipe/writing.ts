import { type RichSource, tokensOf } from "../racket/engine/text.ts";
import { type Paragraph, paragraphsOf } from "./comments.ts";
import { type Draft, draftsIn } from "./drafts.ts";
import { type Form, formsIn } from "./forms.ts";
import { type Tag, tagsIn } from "./tags.ts";

/** What is written in a file, whatever state its code is in. */
export interface Writing {
  readonly forms: readonly Form[];
  readonly paragraphs: readonly Paragraph[];
  readonly tags: readonly Tag[];
  readonly drafts: readonly Draft[];
}

export function writingIn(source: RichSource): Writing {
  const tokens = tokensOf(source.text);
  const forms = formsIn(source.text, tokens);
  const paragraphs = paragraphsOf(source, tokens);
  const tags = tagsIn(source, forms);
  return { forms, paragraphs, tags, drafts: draftsIn(source, { forms, paragraphs, tags }) };
}
