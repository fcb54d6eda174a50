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
import { download } from "../download.ts";
import { button, element } from "./element.ts";

export interface ReplayOptions {
  /** Offers "Copy link". The page must then open its own links, with `replayFromLink`. */
  readonly links?: boolean;
  /** Offers "Open replay", for replays of `game`. `play` may throw a ReplayError. */
  readonly open?: { readonly game: string; readonly play: (replay: Replay) => void };
}

type Export = (replay: Replay) => unknown;

export class ReplayButtons {
  readonly elements: readonly HTMLElement[];
  private readonly exporters: readonly HTMLElement[];
  private frame: Frame | undefined;
  /** What to do with the replay once the game stands still, since only then is there one. */
  private wanted: Export | undefined;

  constructor(
    { links, open }: ReplayOptions,
    private readonly pause: () => void,
    private readonly say: (message: string | Node) => void,
  ) {
    const save = button("Save replay", () => this.want(saveFile));
    const copy = button("Copy link", () => this.want((replay) => this.copy(replay)));
    this.exporters = links ? [save, copy] : [save];
    this.elements = open ? [...this.exporters, ...this.opener(open)] : this.exporters;
  }

  show(frame: Frame): void {
    this.frame = frame;
    for (const control of this.exporters) control.hidden = !frame.canReplay;
    const { wanted } = this;
    if (!wanted || frame.status === "playing" || frame.status === "replaying") return;
    this.wanted = undefined;
    if (frame.replay) this.attempt(() => wanted(frame.replay as Replay));
    else this.say("This game has grown too long to keep as a replay.");
  }

  private want(use: Export): void {
    this.wanted = use;
    this.pause();
    if (this.frame) this.show(this.frame);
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
    const choose = (): void => {
      // The game would otherwise be lost behind the dialog.
      this.pause();
      picker.click();
    };
    return [button("Open replay", choose), picker];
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
  download(`${replay.game}-${replay.seed}.replay.json`, replayToText(replay));
}
