/** What lies over the picture: the title, a pause, the ending, or a passing word. */
import type { ComponentChildren, JSX } from "preact";
import { isPlainPress } from "../../browser/viewer/keys.ts";
import {
  type Ending,
  ending,
  SCENE,
  TICKS_PER_SECOND,
  type World,
} from "../../programs/invaders/index.ts";
import { keyPress } from "../../world/index.ts";
import type { Play } from "../arcade/cabinet.ts";
import { pastInWords, standingInWords } from "../arcade/layout.tsx";
import type { Arcade } from "../arcade/use-arcade.ts";
import { Lettering } from "../shell/lettering.tsx";
import { type InvadersOptions, keepsScore, REMINDER_TICKS } from "./cartridge.ts";
import type { Show } from "./show.ts";

const SHIP_KEEPS_MOVING = "Your ship keeps moving. Left and right only turn it.";

/** The screen that suits the state of the game. */
export function Screens({ cabinet, start }: Arcade<Show, InvadersOptions>): JSX.Element | null {
  const { play, viewer } = cabinet;

  /** The mouse only presses keys, so that the rules and the replays need not know of it. */
  function turnAndFire(event: PointerEvent): void {
    if (!isPlainPress(event)) return;
    const { left, width } = viewer.stage.getBoundingClientRect();
    const x = ((event.clientX - left) / width) * SCENE.width;
    viewer.send(keyPress(x < (cabinet.play?.world.world.ship.x ?? 0) ? "left" : "right"));
    viewer.send(keyPress(" "));
  }

  if (play === undefined) {
    return (
      <Card kind="title" headline="Hold the line" action="Start" onAction={start}>
        <p>{SHIP_KEEPS_MOVING}</p>
      </Card>
    );
  }
  const { world } = play.world;
  const end = ending(world);
  if (play.status === "past") return <p class="tag">{pastInWords(play.standing)}</p>;
  if (play.status === "replaying") return <p class="tag">Replay</p>;
  if (play.status === "playing") {
    return (
      <div class="aim" onPointerDown={turnAndFire}>
        {world.ticks < REMINDER_TICKS && <p class="reminder">{SHIP_KEEPS_MOVING}</p>}
      </div>
    );
  }
  if (end === undefined && play.status === "spent") {
    return (
      <Card kind="paused" headline="Replay over" action="Play on" onAction={() => cabinet.resume()}>
        <p>It stops before the game's end.</p>
      </Card>
    );
  }
  if (end === undefined) {
    return (
      <Card kind="paused" headline="Paused" action="Resume" onAction={() => cabinet.resume()} />
    );
  }
  return (
    <Card kind={end} headline={headlineOf(end)} action="Play again" onAction={start}>
      <p>{reasonFor(end, world)}</p>
      <p class="result">
        {resultOf(world)} <b>{standingInWords(play.standing)}</b>
      </p>
    </Card>
  );
}

interface CardProps {
  readonly kind: "title" | "paused" | Ending;
  readonly headline: string;
  readonly action: string;
  readonly onAction: () => void;
  readonly children?: ComponentChildren;
}

function Card({ kind, headline, action, onAction, children }: CardProps): JSX.Element {
  return (
    <div class={`card ${kind}`}>
      <h2>
        <Lettering text={headline} />
      </h2>
      {children}
      <button type="button" class="primary" onClick={onAction}>
        {action} <kbd class="keyboard-only">Enter</kbd>
      </button>
    </div>
  );
}

/** What a screen reader says as the game goes on. */
export function announcement(play: Play<Show, InvadersOptions> | undefined): string {
  if (play === undefined) return "";
  const { world } = play.world;
  const end = ending(world);
  if (end) return `${headlineOf(end)}. ${reasonFor(end, world)} ${resultOf(world)}`;
  if (play.status === "spent") return "Replay over.";
  return play.status === "paused" ? "Paused." : `Lives: ${world.lives}.`;
}

/** A number of ticks, as seconds. */
export function inSeconds(ticks: number): string {
  return `${(ticks / TICKS_PER_SECOND).toFixed(1)} s`;
}

function headlineOf(end: Ending): string {
  return end === "cleared" ? "You win" : "Game over";
}

function reasonFor(end: Ending, { rules }: World): string {
  if (end === "cleared") return "Every invader is destroyed.";
  if (end === "invaded") return "The invaders reached your ship.";
  return rules === "basic" ? "A bullet hit your ship." : "A bullet took your last life.";
}

function resultOf({ rules, score, ticks }: World): string {
  return keepsScore(rules)
    ? `${score} points in ${inSeconds(ticks)}.`
    : `Time: ${inSeconds(ticks)}.`;
}
