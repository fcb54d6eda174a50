/** Where the report's other pages are. They lie in one folder beside it. */
import { portableNames } from "../file-names.ts";
import type { Copies, Lead } from "../similar/index.ts";
import { html, type Markup } from "./markup.ts";
import type { Result } from "./result.ts";

export const REPORT_FILE = "report.html";
export const PAGES_FOLDER = "report-pages";

/** Where a page leads to the report, and to a submission. */
export interface Ways {
  readonly report: string;
  to(submission: string): string;
}

export class Links implements Ways {
  readonly report = `../${REPORT_FILE}`;
  /** The start of the names of each submission's files. */
  readonly stems: ReadonlyMap<string, string>;
  /** The name of each lead's page. No submission's name has an = in it. */
  readonly leads: ReadonlyMap<Lead, string>;

  constructor(results: readonly Result[], copies?: Copies) {
    const names = results.map(({ submission }) => submission);
    this.stems = new Map(portableNames(names).map((stem, at) => [names[at] as string, stem]));
    const leads = copies?.groups.flatMap((group) => group.leads) ?? [];
    this.leads = new Map(leads.map((lead, index) => [lead, `alike=${index + 1}`]));
  }

  /** The address of a submission's page or a lead's, from within their folder. */
  to(target: string | Lead): string {
    const stem = typeof target === "string" ? this.stems.get(target) : this.leads.get(target);
    return `${encodeURIComponent(stem as string)}.html`;
  }
}

/** The top of a page in that folder. */
export function wayBack(title: string, { report }: Ways): Markup {
  return html`<nav><a href="${report}">← ${title}</a> <small>For staff only</small></nav>`;
}
