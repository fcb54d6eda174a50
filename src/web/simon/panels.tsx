/** The panels beside the toy. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MAX_SIZE, maximumPresses, scoreOf, transcript } from "../../programs/simon/index.ts";
import { Figure } from "../arcade/layout.tsx";
import { Choice } from "../shell/choice.tsx";
import { Icon } from "../shell/icon.tsx";
import { isSize, LEVELS } from "./cartridge.ts";
import { isOver, type Toy, type ToyOptions } from "./toy.ts";

/** The score of the game so far, worked out by the handout's formula, and the best one. */
export function Score({ toy, best }: { readonly toy?: Toy; readonly best?: number }): JSX.Element {
  const game = toy?.game;
  return (
    <section class="panel stack" aria-label="Score">
      <dl class="figures">
        <Figure name={toy && !isOver(toy) ? "So far" : "Score"} value={game && scoreOf(game)} />
        <Figure name="Best" value={best} />
      </dl>
      <p class="formula">
        2 × <Term value={game?.correctPresses} name="correct" /> −{" "}
        <Term value={game && maximumPresses(game)} name="maximum" /> ={" "}
        <Term value={game && scoreOf(game)} name="score" />
      </p>
    </section>
  );
}

function Term({ value, name }: { readonly value?: number; readonly name: string }): JSX.Element {
  return (
    <span>
      <b>{value ?? "?"}</b> <small>{name}</small>
    </span>
  );
}

interface SettingsProps {
  readonly settings: ToyOptions;
  readonly choose: (changes: Partial<ToyOptions>) => void;
  readonly start: () => void;
}

/** The options of the next game. */
export function Settings({ settings, choose, start }: SettingsProps): JSX.Element {
  const [typedSize, setTypedSize] = useState(String(settings.size));
  const sizeBeforeTyping = useRef(settings.size);

  function chooseSize(text: string): void {
    setTypedSize(text);
    // The first digits of a number that is too large are not what the player chose.
    choose({ size: isSize(Number(text)) ? Number(text) : sizeBeforeTyping.current });
  }

  function submit(event: Event): void {
    event.preventDefault();
    start();
  }

  const isWrong = !isSize(Number(typedSize));
  return (
    <form class="panel stack" aria-label="Next game" noValidate onSubmit={submit}>
      <Choice
        label="Game"
        options={[
          ["full", "Full"],
          ["simple", "Simple"],
        ]}
        value={settings.variant}
        onChange={(variant) => choose({ variant })}
      />
      <div class="size">
        <Choice
          label={settings.variant === "full" ? "Rounds" : "Colors"}
          options={LEVELS.map((size) => [size, String(size)] as const)}
          value={settings.size}
          onChange={(size) => chooseSize(String(size))}
        />
        <label>
          <span class="label">Or any</span>
          <input
            inputMode="numeric"
            value={typedSize}
            aria-invalid={isWrong}
            onFocus={() => {
              sizeBeforeTyping.current = settings.size;
            }}
            onInput={(event) => chooseSize(event.currentTarget.value)}
          />
        </label>
      </div>
      {isWrong && (
        <p class="notice" role="alert">
          The size of a game is a whole number from 1 to {MAX_SIZE}.
        </p>
      )}
      <Choice
        label="Time for a press"
        options={[
          [true, "3 seconds"],
          [false, "No limit"],
        ]}
        value={settings.timed}
        onChange={(timed) => choose({ timed })}
      />
      <button type="submit">New game</button>
    </form>
  );
}

interface TranscriptProps {
  readonly toy?: Toy;
  /** Called while it is open, since it spells out the round. */
  readonly onRead: () => void;
}

/** On request, the game so far as the handout's interactions. */
export function Transcript({ toy, onRead }: TranscriptProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const [copy, setCopy] = useState({ text: "", outcome: "" });
  const text = isOpen && toy ? transcript(toy.game, toy.presses) : "";
  useLayoutEffect(() => {
    if (isOpen) onRead();
  });

  async function copyText(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopy({ text, outcome: "Copied." });
    } catch {
      setCopy({ text, outcome: "The clipboard is blocked. Select the text instead." });
    }
  }

  return (
    <details class="panel transcript" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Transcript</summary>
      <div class="stack">
        <p class="hint">The game so far as Racket interactions, to paste into a test file.</p>
        {text && (
          <>
            <textarea readOnly aria-label="Transcript" rows={9} value={text} />
            <div class="row">
              <button type="button" onClick={copyText}>
                <Icon name="copy" /> Copy
              </button>
              <span class="hint" role="status">
                {copy.text === text && copy.outcome}
              </span>
            </div>
          </>
        )}
      </div>
    </details>
  );
}
