/** HTML in which everything is text, unless it was itself made by `html`. */

export class Markup {
  constructor(readonly source: string) {}
}

/** What may go in a hole. `false` and `undefined` leave it empty. */
type Content = Markup | string | number | false | undefined | readonly Content[];

export function html(template: TemplateStringsArray, ...holes: Content[]): Markup {
  return new Markup(
    template.reduce((before, after, at) => before + sourceOf(holes[at - 1]) + after),
  );
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (content === false || content === undefined) return "";
  if (typeof content === "object") return content.map(sourceOf).join("");
  return String(content).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
