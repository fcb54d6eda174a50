/** An assignment's description, in Markdown. HTML in it is only text. */
import MarkdownIt, { type Token } from "markdown-it";

/** A picture or a link that leads to a file of the assignment. */
export interface Reference {
  readonly path: string;
  /** What follows a `#`. */
  readonly fragment: string;
  readonly isPicture: boolean;
}

export type Attributes = Readonly<Record<string, string>>;

/** The page and the handout have headings of their own above the description's. */
const TOP_HEADING = 3;
const ELSEWHERE = /^([a-z][a-z\d+.-]*:|\/\/)/i;

const markdown = new MarkdownIt({ html: false, linkify: true });

export function referencesIn(text: string): Reference[] {
  return linksIn(markdown.parse(text, {})).flatMap((token) => referenceOf(token) ?? []);
}

/** `text` as HTML. `attributesOf` says how each picture or link of the assignment's own is reached. */
export function descriptionHtml(
  text: string,
  attributesOf: (reference: Reference) => Attributes,
): string {
  const tokens = markdown.parse(text, {});
  for (const token of linksIn(tokens)) {
    const reference = referenceOf(token);
    const address = addressOf(token);
    token.attrs = token.attrs?.filter(([name]) => name !== "src" && name !== "href") ?? [];
    const attributes = reference ? attributesOf(reference) : outward(token, address);
    for (const [name, value] of Object.entries(attributes)) token.attrSet(name, value);
  }
  const headings = tokens.filter(({ type }) => type.startsWith("heading_"));
  const levels = [...new Set(headings.map(({ tag }) => tag))].sort();
  for (const each of headings) each.tag = `h${Math.min(6, TOP_HEADING + levels.indexOf(each.tag))}`;
  return markdown.renderer.render(tokens, markdown.options, {});
}

/** The words of the first paragraph. */
export function summaryOf(text: string): string {
  const tokens = markdown.parse(text, {});
  const paragraphs = tokens.filter((_, at) => tokens[at - 1]?.type === "paragraph_open");
  const wordsOf = ({ type, content }: Token): string =>
    type.endsWith("break") ? " " : type === "image" ? "" : content;
  return (
    paragraphs.map(({ children }) => children?.map(wordsOf).join("").trim()).find(Boolean) ?? ""
  );
}

/** A link within the description leads nowhere, since the page's own fragment has other uses. */
function outward({ type }: Token, address: string): Attributes {
  if (!ELSEWHERE.test(address)) return {};
  if (type === "image") return { src: address, referrerpolicy: "no-referrer" };
  return { href: address, target: "_blank", rel: "noreferrer" };
}

function linksIn(tokens: readonly Token[]): Token[] {
  return tokens
    .flatMap(({ children }) => children ?? [])
    .filter(({ type }) => type === "image" || type === "link_open");
}

function addressOf(token: Token): string {
  return String(token.attrGet("src") ?? token.attrGet("href"));
}

function referenceOf(token: Token): Reference | undefined {
  const address = addressOf(token);
  const [, path = "", fragment = ""] = /^([^?#]*)[^#]*#?(.*)$/.exec(address) ?? [];
  if (path === "" || ELSEWHERE.test(address)) return undefined;
  const { decode } = markdown.utils.lib.mdurl;
  return {
    path: decode(path, ""),
    fragment: decode(fragment, ""),
    isPicture: token.type === "image",
  };
}
