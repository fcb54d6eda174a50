/** Saving a replay as a file, copying it as a link, and opening one. */
import {
  type Frame,
  type Replay,
  ReplayError,
  replayFromText,
  replayToLink,
  replayToText,
} from "../../world/index.ts";
import { MAX_REPLAY_LENGTH, tooLarge } from "../../world/replay.ts";
import { button, element } from "./element.ts";

export interface ReplayOptions {
  /** Offers "Copy link". The page must then open its own links, with `replayFromLink`. */
  readonly links?: boolean;
  /** Offers "Open replay", for replays of `game`. `play` may throw a ReplayError. */
  readonly open?: { readonly game: string; readonly play: (replay: Replay) => void };
}

export class ReplayButtons {
  readonly elements: readonly HTMLElement[];
  private replay: Replay | undefined;
  private readonly exports: readonly HTMLElement[];

  constructor(
    { links, open }: ReplayOptions,
    private readonly say: (message: string | Node) => void,
  ) {
    const exporter = (label: string, use: (replay: Replay) => unknown): HTMLElement =>
      button(label, () => this.attempt(() => this.replay && use(this.replay)));
    const save = exporter("Save replay", saveFile);
    this.exports = links ? [save, exporter("Copy link", (replay) => this.copy(replay))] : [save];
    this.elements = open ? [...this.exports, ...this.opener(open)] : this.exports;
  }

  show({ replay }: Frame): void {
    this.replay = replay;
    for (const control of this.exports) control.hidden = replay === undefined;
  }

  private opener({ game, play }: NonNullable<ReplayOptions["open"]>): HTMLElement[] {
    const picker = element("input", { type: "file", accept: ".json", hidden: "" });
    picker.addEventListener("change", () =>
      this.attempt(async () => {
        const file = picker.files?.[0];
        // Otherwise choosing the same file again would be no change.
        picker.value = "";
        if (file === undefined) return;
        if (file.size > MAX_REPLAY_LENGTH) throw tooLarge();
        play(replayFromText(await file.text(), game));
      }),
    );
    return [button("Open replay", () => picker.click()), picker];
  }

  private async copy(replay: Replay): Promise<void> {
    const link = await replayToLink(replay, location.href);
    try {
      await navigator.clipboard.writeText(link);
      this.say("The link is copied.");
    } catch {
      this.say(element("a", { href: link }, "The clipboard is blocked. Copy this link instead."));
    }
  }

  private async attempt(action: () => unknown): Promise<void> {
    this.say("");
    try {
      await action();
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
      this.say(error.message);
    }
  }
}

function saveFile(replay: Replay): void {
  const href = URL.createObjectURL(new Blob([replayToText(replay)], { type: "application/json" }));
  element("a", { href, download: `${replay.game}-${replay.seed}.replay.json` }).click();
  // The download may start some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
