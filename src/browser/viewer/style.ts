/**
 * The viewer's look. A page changes it through the --posn-* properties listed in docs/world.md.
 * What is in the layer gives way to any rule of the page's, so buttons match the page's own.
 */
const CSS = `
.posn-viewer, .posn-value {
  --_ink: var(--posn-ink, CanvasText);
  --_panel: var(--posn-panel, Canvas);
  --_edge: var(--posn-edge, GrayText);
  --_accent: var(--posn-accent, LinkText);
  --_round: var(--posn-radius, 6px);
  color: var(--_ink);
}
.posn-viewer { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; }
.posn-viewer [hidden], .posn-viewer[hidden] { display: none !important; }
.posn-stage {
  position: relative; justify-self: center;
  width: min(100%, var(--posn-max-width, var(--_width) * 1px),
    var(--posn-max-height, 100svh) * var(--_width) / var(--_height));
  border-radius: var(--posn-stage-radius, 0); box-shadow: 0 0 0 1px var(--_edge);
}
.posn-stage > canvas {
  display: block; width: 100%; aspect-ratio: var(--_width) / var(--_height);
  background: var(--posn-paper, white); border-radius: inherit; user-select: none;
}
.posn-controls, .posn-row { display: flex; flex-wrap: wrap; gap: 8px; align-items: center; }
.posn-transport { flex: 1 1 300px; flex-wrap: nowrap; min-width: 0; }
.posn-controls button, .posn-pad button { white-space: nowrap; user-select: none; }
.posn-controls .posn-play { min-width: 4.6em; }
.posn-controls button[aria-expanded="true"] { box-shadow: inset 0 -3px var(--_accent); }
.posn-controls button[aria-disabled="true"] { opacity: 0.5; cursor: default; }
.posn-controls input {
  flex: 1; width: 0; min-width: 40px; height: 44px; margin: 0; accent-color: var(--_accent);
}
.posn-counter {
  min-width: 5.4em; font-size: 0.875em; font-variant-numeric: tabular-nums; white-space: nowrap;
}
.posn-note, .posn-message { flex-basis: 100%; margin: 0; overflow-wrap: anywhere; }
.posn-message:empty { position: absolute; }
.posn-value {
  flex-basis: 100%; box-sizing: border-box; max-height: 18em; margin: 0; padding: 12px;
  overflow: auto; font: 0.875em/1.4 var(--posn-mono, ui-monospace, monospace); text-align: left;
  background: var(--_panel); border: 1px solid var(--_edge); border-radius: var(--_round);
}
.posn-pad { justify-content: center; }
@layer posn-viewer {
  .posn-viewer :focus-visible { outline: 3px solid var(--_accent); outline-offset: 2px; }
  .posn-controls button, .posn-pad button {
    min-width: 44px; min-height: 44px; padding: 0 12px; font: inherit; cursor: pointer;
    color: var(--_ink); background: var(--_panel);
    border: 1px solid var(--_edge); border-radius: var(--_round);
  }
}
`;

/** Adds the viewer's style to the page, until `signal` aborts. */
export function adoptStyle(signal: AbortSignal): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(CSS);
  document.adoptedStyleSheets.push(sheet);
  signal.addEventListener("abort", () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
  });
}
