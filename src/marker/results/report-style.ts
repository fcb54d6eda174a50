/** What the report's first page adds to the style sheet. */
export const REPORT_STYLE = `
.scrolling { max-height: 16rem; margin-top: 0.5rem; padding: 0; overflow: auto; }
.scrolling > li { content-visibility: auto; contain-intrinsic-size: auto 1.5rem; list-style: none; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); gap: 1rem; }
dd { font-size: 1.75rem; font-weight: 700; line-height: 1.3; }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr)); gap: 1rem; }

.histogram { display: flex; align-items: end; margin-top: 1rem; padding: 0; list-style: none; font-size: 0.8125rem; overflow-wrap: normal; }
.histogram li { display: grid; flex: 1 1 0; min-width: 0; text-align: center; }
.histogram i { height: calc(var(--part) * 11rem); margin-inline: 2px; border-radius: 4px 4px 0 0; background: var(--blue); }
.histogram span { border-top: 1px solid var(--muted); color: var(--muted); }

table { width: 100%; margin-top: 0.25rem; border-collapse: collapse; }
th, td { padding: 0.4rem 0 0.4rem 1rem; text-align: right; white-space: nowrap; }
td { border-top: 1px solid var(--line); }
tr > :first-child { padding-left: 0; text-align: left; white-space: normal; }
.wide { width: 28%; }
.bar { display: block; height: 0.5rem; margin-block: 0.2rem; border-radius: 4px; background: linear-gradient(90deg, var(--fill, var(--blue)) calc(var(--part) * 100%), var(--line) 0); }
.bad .bar { --fill: var(--red); }

.filters { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5rem 0.75rem; margin-block: 0.5rem; }
input, select, #more { padding: 0.35rem 0.6rem; border: 1px solid var(--muted); border-radius: 6px; background: var(--surface); color: inherit; font: inherit; }
#more { margin-top: 0.5rem; cursor: pointer; }
.across { max-height: 85vh; overflow: auto; }
.across th { position: sticky; top: 0; background: var(--surface); vertical-align: top; cursor: pointer; }
.across th small { display: block; }
.across td:first-child { min-width: 9rem; }
.across tbody tr:hover { background: var(--sunken); }
th button { padding: 0; border: 0; background: none; color: var(--ink); font: inherit; font-weight: 700; cursor: pointer; }
[aria-sort="ascending"] button::after { content: " ▲" / ""; }
[aria-sort="descending"] button::after { content: " ▼" / ""; }
.full { color: var(--good); }
.part, .none { color: var(--bad); }
.none { font-weight: 700; }

@media (width < 40rem) {
  .wide { width: 3rem; }
}
`;
