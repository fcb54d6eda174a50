/** The report's style sheet. Its colors are the site's, each for light and then for dark. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --paper: light-dark(#f5f0e3, #0f1020);
  --surface: light-dark(#fffdf6, #1a1c34);
  --sunken: light-dark(#f3edde, #101124);
  --ink: light-dark(#1b1a2e, #f3f0e6);
  --muted: light-dark(#575469, #aaadcb);
  --line: light-dark(#d9d1bc, #2f3256);
  --accent: light-dark(#2a46d4, #9db4ff);
  --good: light-dark(#0b6b39, #5fe0a0);
  --bad: light-dark(#b3211b, #ff9189);
  --blue: #3b82ff;
  --red: #f2453d;
  --yellow: #ffc62e;
  --night: #0b0c1a;
}
* { box-sizing: border-box; margin: 0; }
body { background: var(--paper); color: var(--ink); font: 1rem/1.5 Rubik, system-ui, sans-serif; font-variant-numeric: tabular-nums; }
main { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1rem; max-width: 70rem; margin: auto; padding: 2rem 1rem 4rem; overflow-wrap: anywhere; }
h1 { font-size: 2rem; line-height: 1.2; }
h2 { font-size: 1.125rem; }
h3 { font-size: 1rem; }
a { color: var(--accent); font-weight: 700; }
small, .note, header p, dt, th, figcaption { color: var(--muted); font-size: 0.875rem; font-weight: 400; }
pre { font: 0.8125rem/1.5 ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace; white-space: pre-wrap; }
summary { cursor: pointer; }
:focus-visible { outline: 3px solid var(--accent); outline-offset: -3px; }

.card { padding: 1rem 1.25rem; border: 1px solid var(--line); border-radius: 10px; background: var(--surface); }
.attention { border-left: 6px solid var(--yellow); }
.attention ul { max-height: 16rem; margin-top: 0.5rem; padding-left: 1.25rem; overflow: auto; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); gap: 1rem; }
dd { font-size: 1.75rem; font-weight: 700; line-height: 1.3; }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr)); gap: 1rem; }
.tag { padding: 0.05rem 0.5rem; border: 1px solid var(--line); border-radius: 1rem; color: var(--muted); font-size: 0.75rem; white-space: nowrap; }
.tag.bad { border-color: currentColor; color: var(--bad); }
.tag.look { border-color: var(--yellow); background: var(--yellow); color: var(--night); }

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

.submissions { margin-top: 0.5rem; }
.submissions > details { border-top: 1px solid var(--line); content-visibility: auto; contain-intrinsic-size: auto 2.5rem; }
.row { display: grid; grid-template-columns: minmax(6rem, 1fr) repeat(calc(var(--problems) + 1), minmax(0, 5.75rem)); align-items: center; padding: 0.45rem 0.5rem; text-align: right; overflow-wrap: normal; }
.row > :first-child { display: flex; flex-wrap: wrap; align-items: center; gap: 0 0.5rem; text-align: left; overflow-wrap: anywhere; }
.heading { position: sticky; top: 0; z-index: 1; background: var(--surface); font-size: 0.9375rem; font-weight: 700; line-height: 1.25; }
.heading small { display: block; }
summary.row:hover, [open] > summary.row { background: var(--sunken); }
summary.row > :first-child::before { content: "▸" / ""; color: var(--muted); }
[open] > summary.row > :first-child::before { content: "▾" / ""; }
.full { color: var(--good); }
.part, .none { color: var(--bad); }
.none { font-weight: 700; }

.inside, .inside section { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.5rem; }
.inside { gap: 0.75rem; padding: 0.75rem 0.5rem 1.5rem 1.5rem; scroll-margin-top: 6rem; }
.inside h3 small { margin-left: 0.5rem; }
.failed { padding-left: 0.75rem; border-left: 3px solid var(--red); }
.failed b { color: var(--bad); }
.finding, .source pre { padding: 0.5rem 0.75rem; border-radius: 6px; background: var(--sunken); }
.failed .finding { margin-top: 0.25rem; }
.frames { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr)); gap: 0.75rem; }
.frames img { display: block; max-width: 100%; max-height: 22rem; border: 1px solid var(--line); border-radius: 6px; background: white; }
.source pre { margin-top: 0.25rem; counter-reset: line; }
.source pre > * { display: block; padding-left: 6ch; text-indent: -6ch; counter-increment: line; }
.source pre > ::before { content: counter(line); display: inline-block; width: 4ch; margin-right: 2ch; color: var(--muted); text-align: right; text-indent: 0; }
mark { background: color-mix(in srgb, var(--yellow) 30%, transparent); color: inherit; }

@media (width < 40rem) {
  .card { padding: 0.75rem; }
  .row, .row small { padding-inline: 0; font-size: 0.6875rem; }
  .row { grid-template-columns: minmax(4.5rem, 1fr) repeat(calc(var(--problems) + 1), minmax(0, 3rem)); }
  .inside { padding-inline: 0; }
  .wide { width: 3rem; }
}
@media print {
  :root { color-scheme: light; print-color-adjust: exact; --paper: white; }
}
`;

/** The pages run no script and fetch nothing. */
export const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
