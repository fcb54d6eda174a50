/** What the pages of results have in common. */
import { type Finding, type Frame, frameUrl, located } from "../marks.ts";
import { html, Markup } from "./markup.ts";
import { STYLE } from "./page-style.ts";

/** No page fetches anything. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

/** A whole page. With no `extras`, it runs no script. */
export function pageOf(
  title: string,
  body: Markup,
  extras: { readonly style?: string; readonly script?: string } = {},
): string {
  const { style = "", script } = extras;
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}${script && "; script-src 'unsafe-inline'"}">
<title>${title}</title>
<style>${new Markup(STYLE + style)}</style>
<main>
${body}
</main>
${script && html`<script type="module">${new Markup(script)}</script>`}
</html>
`.source;
}

/** A finding, with the frame in which it was seen. */
export function findingPart(finding: Finding): Markup {
  const url = frameUrl(finding);
  return html`<pre class="finding">${[located(finding), ...(finding.details ?? [])].join("\n")}</pre>${
    url && html`<div class="frames"><img alt="The frame in which this was seen" src="${url}"></div>`
  }`;
}

export function framesPart(frames: readonly Frame[] = []): Markup | false {
  const figures = frames.map(
    ({ caption, png }) =>
      html`<figure><img alt="" src="data:image/png;base64,${png}"><figcaption>${caption}</figcaption></figure>`,
  );
  return figures.length > 0 && html`<div class="frames">${figures}</div>`;
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}
