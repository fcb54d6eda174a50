/** The style sheet of every page. Its colors are the site's, each for light and then for dark. */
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
.tag { padding: 0.05rem 0.5rem; border: 1px solid var(--line); border-radius: 1rem; color: var(--muted); font-size: 0.75rem; white-space: nowrap; }
.tag.bad { border-color: currentColor; color: var(--bad); }
.tag.look { border-color: var(--yellow); background: var(--yellow); color: var(--night); }

.top { display: flex; flex-wrap: wrap; align-items: end; justify-content: space-between; gap: 0 2rem; }
.top .total { color: var(--ink); font-size: 2.5rem; font-weight: 700; line-height: 1.2; }
.stack { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.5rem; }
h2 small { margin-left: 0.5rem; font-size: 1rem; }
.failed, .passed { padding-left: 0.75rem; border-left: 3px solid var(--red); }
.failed b { color: var(--bad); }
.passed { border-color: var(--good); }
.passed b { color: var(--good); }
.finding, .listing { margin-top: 0.25rem; padding: 0.5rem 0.75rem; border-radius: 6px; background: var(--sunken); }
.frames { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr)); gap: 0.75rem; margin-top: 0.25rem; }
.frames img { display: block; max-width: 100%; max-height: 22rem; border: 1px solid var(--line); border-radius: 6px; background: white; }
.listing > :not(.remark) { display: block; padding-left: 6ch; text-indent: -6ch; counter-increment: line; }
.listing > :not(.remark)::before { content: counter(line); display: inline-block; width: 4ch; margin-right: 2ch; color: var(--muted); text-align: right; text-indent: 0; }
.listing img { max-width: 100%; background: white; vertical-align: middle; }
.box { display: inline-block; padding: 0.25rem 0.5rem; border: 1px solid var(--muted); text-indent: 0; vertical-align: top; }
.remark { display: block; margin: 0.25rem 0 0.5rem 3rem; padding: 0.4rem 0.75rem; border-left: 3px solid var(--blue); background: var(--surface); font: 0.9375rem/1.5 Rubik, system-ui, sans-serif; }
mark { background: color-mix(in srgb, var(--yellow) 30%, transparent); color: inherit; }
.rubric { padding: 0; list-style: none; }
.rubric li { display: grid; grid-template-columns: 5rem minmax(0, 1fr); gap: 0.5rem; padding-block: 0.3rem; border-top: 1px solid var(--line); white-space: pre-line; }
.unused { color: var(--muted); }
.sides { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 1rem; }
.leads { margin-top: 0.25rem; padding-left: 1.25rem; }

@media (width < 40rem) {
  .card { padding: 0.75rem; }
}
@media print {
  :root { color-scheme: light; print-color-adjust: exact; --paper: white; }
}
`;
