import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Rules } from "../../programs/invaders/index.ts";
import { KeyButton } from "../arcade/key-button.tsx";
import { Figure, KeyHelp, Layout } from "../arcade/layout.tsx";
import { records } from "../arcade/records.ts";
import { type Arcade, useArcade } from "../arcade/use-arcade.ts";
import { Choice } from "../shell/choice.tsx";
import { Icon } from "../shell/icon.tsx";
import { showPage } from "../shell/page.tsx";
import {
  type InvadersOptions,
  type InvadersRecords,
  invadersCartridge,
  kindOf,
} from "./cartridge.ts";
import { announcement, inSeconds, Screens } from "./screens.tsx";
import type { Show } from "./show.ts";
import "./invaders.css";

type Page = Arcade<Show, InvadersOptions>;

const RULES_IN_WORDS: Readonly<Record<Rules, string>> = {
  extended: "Three lives, 3 points a hit, and the invaders come down.",
  basic: "One life, no score, and the invaders stand still.",
};

function Invaders(): JSX.Element {
  const [best] = useState<InvadersRecords>(() => ({
    scores: records("invaders.scores", Math.max),
    wins: records("invaders.wins", Math.min),
  }));
  const arcade = useArcade(invadersCartridge(best));
  const kind = kindOf(arcade.settings);
  const fastestWin = best.wins.best(kind);
  return (
    <Layout
      title="Space Invaders"
      cabinet={arcade.cabinet}
      overlay={<Screens {...arcade} />}
      deck={<Deck {...arcade} />}
    >
      <section class="panel stack" aria-label="Next game">
        <Settings {...arcade} />
        <dl class="figures">
          <Figure name="Best score" value={best.scores.best(kind)} />
          <Figure name="Best win" value={fastestWin && inSeconds(fastestWin)} />
        </dl>
        <button type="button" onClick={arcade.start}>
          New game
        </button>
      </section>
      <section class="panel keyboard-only" aria-label="Keys">
        <dl class="keys">
          <KeyHelp keys={["←", "→"]} does="Turn the ship" />
          <KeyHelp keys={["Space"]} does="Fire, three at a time" />
          <KeyHelp keys={["Click"]} does="Turn that way and fire" />
          <KeyHelp keys={["P"]} does="Pause" />
          <KeyHelp keys={["M"]} does="Mute" />
        </dl>
      </section>
    </Layout>
  );
}

function Settings({ settings, choose }: Page): JSX.Element {
  return (
    <>
      <Choice
        label="Rules"
        options={[
          ["basic", "Basic"],
          ["extended", "Extended"],
        ]}
        value={settings.rules}
        onChange={(rules) => choose({ rules })}
      />
      <p class="hint">{RULES_IN_WORDS[settings.rules]}</p>
      <Choice
        label="Difficulty"
        options={[
          ["easy", "Easy"],
          ["normal", "Normal"],
          ["hard", "Hard"],
        ]}
        value={settings.difficulty}
        onChange={(difficulty) => choose({ difficulty })}
      />
    </>
  );
}

/** Buttons for thumbs, and words for a screen reader. */
function Deck({ cabinet: { viewer, play } }: Page): JSX.Element {
  return (
    <>
      <div class="thumbs">
        <KeyButton viewer={viewer} sends="left" name="Turn left">
          <Icon name="left" />
        </KeyButton>
        <KeyButton viewer={viewer} sends="right" name="Turn right">
          <Icon name="right" />
        </KeyButton>
        <KeyButton viewer={viewer} sends=" " name="Fire" class="fire">
          Fire
        </KeyButton>
      </div>
      <p class="visually-hidden" role="status">
        {announcement(play)}
      </p>
    </>
  );
}

showPage(<Invaders />);
