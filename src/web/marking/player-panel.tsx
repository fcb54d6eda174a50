/** A student's program as it runs: its game, what it prints, and a prompt. */
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { DrawnImage } from "../workspace/drawn.tsx";
import { Mount } from "../workspace/panels/mount.tsx";
import type { WorldScreen } from "../workspace/world-screen.ts";
import { focusWork } from "./keys.ts";
import type { Player } from "./player.ts";

interface PlayerProps {
  readonly player: Player;
  readonly mask: (text: string) => string;
}

export function PlayerPanel({ player, mask }: PlayerProps): JSX.Element | null {
  const output = player.output.value;
  const log = useRef<HTMLPreElement>(null);
  const prompt = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => log.current?.scrollTo({ top: log.current.scrollHeight }), [output]);
  useLayoutEffect(() => prompt.current?.focus(), [player.screen]);
  if (output === undefined || !player.screen) return null;
  const stop = (): void => {
    player.stop();
    focusWork();
  };
  const enter = (event: Event): void => {
    event.preventDefault();
    if (!prompt.current) return;
    void player.enter(prompt.current.value);
    prompt.current.value = "";
  };
  return (
    <section
      class="player"
      aria-label="The running program"
      onKeyDownCapture={({ key }) => key === "Escape" && stop()}
    >
      <World screen={player.screen} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
      <pre ref={log} role="log" aria-label="Output" tabIndex={0}>
        {output.map((part, at) =>
          typeof part === "string" ? mask(part) : <DrawnImage key={at} drawn={part} />,
        )}
      </pre>
      <form onSubmit={enter}>
        <input
          ref={prompt}
          aria-label="Expression"
          placeholder="An expression, such as (main 0)"
          autocomplete="off"
        />
        <button type="button" onClick={stop}>
          Stop <kbd>Esc</kbd>
        </button>
      </form>
    </section>
  );
}

function World({ screen }: { readonly screen: WorldScreen }): JSX.Element {
  const isLive = screen.shown.value?.isLive;
  useEffect(() => {
    if (isLive) screen.focus();
  }, [screen, isLive]);
  return <Mount node={screen.element} />;
}
