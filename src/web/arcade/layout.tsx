import { type ComponentChildren, createPortal, type JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Origin } from "../../world/index.ts";
import { Icon } from "../shell/icon.tsx";
import { Lettering } from "../shell/lettering.tsx";
import type { Cabinet, Standing } from "./cabinet.ts";
import "./arcade.css";

interface LayoutProps<W, O extends Origin["options"]> {
  readonly title: string;
  readonly cabinet: Cabinet<W, O>;
  /** What lies over the picture. */
  readonly overlay: ComponentChildren;
  /** What comes between the picture and the controls for rewinding. */
  readonly deck: ComponentChildren;
  /** The panels beside the game. */
  readonly children: ComponentChildren;
}

/** The page round a game. */
export function Layout<W, O extends Origin["options"]>(props: LayoutProps<W, O>): JSX.Element {
  const { cabinet } = props;
  const holder = useRef<HTMLDivElement>(null);
  const side = useRef<HTMLDivElement>(null);
  const [overlay] = useState(() => slot("overlay"));
  const [deck] = useState(() => slot("deck"));

  useLayoutEffect(() => {
    holder.current?.append(cabinet.element);
    cabinet.viewer.stage.append(overlay);
    cabinet.viewer.stage.after(deck);
    side.current?.prepend(cabinet.viewer.inspector);
  }, []);

  // A game's picture may be larger than the title's, so scrolling waits for its layout.
  useLayoutEffect(() => {
    if (cabinet.play) cabinet.viewer.stage.scrollIntoView({ block: "nearest" });
  }, [cabinet.gamesBegun]);

  return (
    <div class="arcade" data-status={cabinet.play?.status ?? "title"}>
      <div class="marquee">
        <h1>
          <Lettering text={props.title} />
        </h1>
        <button
          type="button"
          aria-label="Mute"
          aria-pressed={cabinet.muted}
          onClick={() => cabinet.toggleSound()}
        >
          <Icon name={cabinet.muted ? "muted" : "sound"} />
        </button>
        {cabinet.problem && (
          <p class="notice" role="alert">
            {cabinet.problem}
          </p>
        )}
      </div>
      <div class="cabinet" ref={holder} />
      {createPortal(props.overlay, overlay)}
      {createPortal(props.deck, deck)}
      <div class="stack sidebar" ref={side} onFocusIn={() => cabinet.pause()}>
        <div class="stack">{props.children}</div>
      </div>
    </div>
  );
}

function slot(className: string): HTMLElement {
  return Object.assign(document.createElement("div"), { className });
}

const STANDINGS: Readonly<Record<Standing, string>> = {
  live: "",
  record: "A new best!",
  replay: "The replay is over, and sets no record.",
  rewound: "A rewound game sets no record.",
  inspected: "A game whose sequence was inspected sets no record.",
};

/** What a finished game's standing means for the records. */
export function standingInWords(standing: Standing): string {
  return STANDINGS[standing];
}

/** What to call a game that stands still with more of it ahead. */
export function pastInWords(standing: Standing): string {
  return standing === "replay" ? "Replay paused" : "Rewound";
}

/** A number under its name. A missing one shows as a dash. */
export function Figure(props: {
  readonly name: string;
  readonly value?: number | string;
}): JSX.Element {
  return (
    <div>
      <dt class="label">{props.name}</dt>
      <dd>{props.value ?? "–"}</dd>
    </div>
  );
}

/** A line of a game's list of keys. */
export function KeyHelp(props: {
  readonly keys: readonly string[];
  readonly does: string;
}): JSX.Element {
  return (
    <div>
      <dt>
        {props.keys.map((key) => (
          <kbd key={key}>{key}</kbd>
        ))}
      </dt>
      <dd>{props.does}</dd>
    </div>
  );
}
