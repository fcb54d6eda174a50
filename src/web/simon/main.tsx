import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Color } from "../../programs/simon/index.ts";
import type { Play } from "../arcade/cabinet.ts";
import { KeyButton } from "../arcade/key-button.tsx";
import { KeyHelp, Layout, pastInWords, standingInWords } from "../arcade/layout.tsx";
import { records } from "../arcade/records.ts";
import { type Arcade, useArcade } from "../arcade/use-arcade.ts";
import { Lettering } from "../shell/lettering.tsx";
import { showPage } from "../shell/page.tsx";
import { simonCartridge } from "./cartridge.ts";
import { Score, Settings, Transcript } from "./panels.tsx";
import { tone } from "./sounds.ts";
import { isOver, PAD_KEYS, type Toy, type ToyOptions } from "./toy.ts";
import { announcement, toyInWords } from "./words.ts";
import "./simon.css";

/** In reading order, which is also the order of the Tab key. */
const PADS: readonly Color[] = ["green", "red", "yellow", "blue"];

const BY_EAR =
  "Each round's colors are read out. Press them by their first letters, or as buttons. " +
  "The time limit can be switched off in the form below.";

function Simon(): JSX.Element {
  const [scores] = useState(() => records("simon.scores", Math.max));
  const arcade = useArcade(simonCartridge(scores));
  const { cabinet, settings } = arcade;
  const { play } = cabinet;

  useLayoutEffect(() => {
    // A key that is held a little long is one press, and must not lose the game.
    function ignoreRepeat(event: KeyboardEvent): void {
      if (!event.repeat || event.key === "Tab" || cabinet.play?.status !== "playing") return;
      event.preventDefault();
      event.stopPropagation();
    }
    addEventListener("keydown", ignoreRepeat, { capture: true });
  }, []);

  return (
    <Layout
      title="Simon"
      cabinet={cabinet}
      overlay={<Face {...arcade} />}
      deck={<Status play={play} />}
    >
      <Score toy={play?.world} best={scores.best((play?.options ?? settings).variant)} />
      <Settings key={cabinet.gamesBegun} {...arcade} />
      <Transcript toy={play?.world} onRead={() => cabinet.forfeit("inspected")} />
      <section class="panel keyboard-only" aria-label="Keys">
        <dl class="keys">
          <KeyHelp keys={["Q", "W", "A", "S"]} does="Pads by place" />
          <KeyHelp keys={["G", "R", "Y", "B"]} does="Pads by color" />
          <KeyHelp keys={["Enter", "P", "M"]} does="Start, pause, mute" />
        </dl>
      </section>
    </Layout>
  );
}

/** The buttons that lie over the toy's picture: the hub, and pads that can be tried before a game. */
function Face({ cabinet, start }: Arcade<Toy, ToyOptions>): JSX.Element {
  const { play, viewer } = cabinet;
  const isIdle = play === undefined || isOver(play.world);
  return (
    <div class="face">
      {PADS.map((color) => (
        <KeyButton
          key={color}
          viewer={viewer}
          sends={PAD_KEYS[color][1]}
          name={color}
          class={color}
          scrolls
          onClick={play ? undefined : () => cabinet.hear([tone(color)])}
        >
          <kbd class="keyboard-only">{PAD_KEYS[color][0].toUpperCase()}</kbd>
        </KeyButton>
      ))}
      <div class="hub">
        {isIdle && (
          <button type="button" class="primary" onClick={start}>
            <Lettering text={play ? "Again" : "Start"} />
          </button>
        )}
        {!isIdle && play.status === "paused" && (
          <button type="button" class="primary" onClick={() => cabinet.resume()}>
            <Lettering text="Resume" />
          </button>
        )}
      </div>
    </div>
  );
}

function Status({ play }: { readonly play?: Play<Toy, ToyOptions> }): JSX.Element {
  const [headline, detail] = statusInWords(play);
  const isStill = play?.status === "paused" || play?.status === "spent";
  return (
    <div class="status">
      <h2>
        <Lettering text={headline} />
      </h2>
      <p>{detail}</p>
      {!play && <p class="visually-hidden">{BY_EAR}</p>}
      <p class="visually-hidden" role="status">
        {play && (isStill ? `${headline}.` : announcement(play.world))}
      </p>
    </div>
  );
}

function statusInWords(play?: Play<Toy, ToyOptions>): readonly [string, string] {
  if (play === undefined)
    return ["Ready", "Watch the pads light up, then press them in that order."];
  const [headline, detail] = toyInWords(play.world);
  if (isOver(play.world)) return [headline, `${detail} ${standingInWords(play.standing)}`];
  if (play.status === "spent") return ["Replay over", `It stops before the game's end. ${detail}`];
  if (play.status === "past") return [pastInWords(play.standing), detail];
  if (play.status === "replaying") return ["Replay", detail];
  const warned = `${detail} ${standingInWords(play.standing)}`;
  return [play.status === "paused" ? "Paused" : headline, warned];
}

showPage(<Simon />);
