import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Bullets, bulletsDraw, bulletsMove } from "../../programs/bullets/index.ts";
import { Metronome, realClock } from "../../world/clock.ts";
import { Choice } from "../shell/choice.tsx";
import { Action, Exercise, Picture } from "./parts.tsx";
import { isOnCanvas, volley } from "./volleys.ts";

/** The bullets, after `moves` calls of `bulletsMove`. */
interface Flight {
  readonly bullets: Bullets;
  readonly moves: number;
  readonly playing: boolean;
}

const COUNTS = [
  [4, "4"],
  [60, "60"],
  [2000, "2,000"],
] as const;

const MOVES_PER_SECOND = 60;
const LISTED = 4;

function grounded(count: number): Flight {
  return { bullets: volley(count), moves: 0, playing: false };
}

/** One move later. Playing stops once there is nothing left to see. */
function moved({ bullets, moves, playing }: Flight): Flight {
  const next = bulletsMove(bullets);
  return { bullets: next, moves: moves + 1, playing: playing && next.some(isOnCanvas) };
}

/** The bullets on their canvas. Nothing moves until the visitor asks. */
export function BulletsPanel(): JSX.Element {
  const [flight, setFlight] = useState(grounded(4));
  const { bullets, moves, playing } = flight;
  useTicks(playing, () => setFlight((now) => (now.playing ? moved(now) : now)));

  const visible = bullets.filter(isOnCanvas).length;
  const summary = `Move ${moves}: ${visible} of ${bullets.length} on the canvas.`;

  function togglePlaying(): void {
    setFlight({ ...(visible > 0 ? flight : grounded(bullets.length)), playing: !playing });
  }

  return (
    <Exercise
      id="bullets"
      title="Bullets"
      summary="On each move, a bullet goes as many pixels as its speed. One that leaves the 800 by 500 canvas stays in the list."
    >
      <div class="split">
        <div class="stack">
          <Choice
            label="How many"
            options={COUNTS}
            value={bullets.length}
            onChange={(count) => setFlight(grounded(count))}
          />
          <div class="buttons">
            <Action primary onClick={togglePlaying}>
              {playing ? "Pause" : "Play"}
            </Action>
            <Action onClick={() => setFlight(moved({ ...flight, playing: false }))}>
              Move once
            </Action>
            <Action available={moves > 0} onClick={() => setFlight(grounded(bullets.length))}>
              Reset
            </Action>
          </div>
          <p class="figures" role="status" aria-live={playing ? "off" : "polite"}>
            {summary}
          </p>
          <BulletTable bullets={bullets} />
        </div>
        <div class="field-of-fire">
          <Picture image={bulletsDraw(bullets)} label={`The bullets. ${summary}`} />
        </div>
      </div>
    </Exercise>
  );
}

function BulletTable({ bullets }: { readonly bullets: Bullets }): JSX.Element {
  return (
    <table class="bullet-table figures">
      <caption class="label">
        {bullets.length > LISTED ? `The first ${LISTED}` : "The list"}
      </caption>
      <thead>
        <tr>
          {["Direction", "Speed", "Radius", "x", "y"].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {bullets.slice(0, LISTED).map(({ direction, speed, radius, location }, index) => (
          <tr key={index}>
            <td>{direction}</td>
            <td>{speed}</td>
            <td>{radius}</td>
            <td>{location.x}</td>
            <td>{location.y}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Calls `onTick` at a steady rate while `running`, whatever the display's rate. */
function useTicks(running: boolean, onTick: () => void): void {
  useEffect(() => {
    const metronome = new Metronome(realClock, 1000 / MOVES_PER_SECOND, () => {
      while (metronome.takeTick()) onTick();
      metronome.setAlarm();
    });
    metronome.run(running);
    metronome.setAlarm();
    return () => metronome.run(false);
  }, [running]);
}
