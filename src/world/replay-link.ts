/** A replay in a link's fragment, which a browser never sends to a server. */
import { wrongArgument } from "./argument.ts";
import { MAX_LINK_LENGTH, packText, unpackText } from "./packed-text.ts";
import {
  MAX_REPLAY_LENGTH,
  type Replay,
  ReplayError,
  replayFromText,
  replayToText,
  tooLarge,
} from "./replay.ts";

const MARK = "#replay=";

/** A link to the page at `address` that holds `replay`. Throws ReplayError if it cannot. */
export async function replayToLink(replay: Replay, address: string): Promise<string> {
  if (typeof address !== "string")
    throw wrongArgument("replayToLink", "address", "a string", address);
  const link = address.split("#")[0] + MARK + (await packText(replayToText(replay)));
  if (link.length > MAX_LINK_LENGTH) {
    throw new ReplayError("This game is too long for a link. Save it as a file instead.");
  }
  return link;
}

/** The replay that `link` holds, if any. It must be of `game` if that is given. Throws ReplayError. */
export async function replayFromLink(link: string, game?: string): Promise<Replay | undefined> {
  if (typeof link !== "string") throw wrongArgument("replayFromLink", "link", "a string", link);
  const start = link.indexOf(MARK);
  if (start < 0) return undefined;
  if (link.length > MAX_LINK_LENGTH) throw tooLarge();
  const text = await unpackText(link.slice(start + MARK.length), MAX_REPLAY_LENGTH).catch(() => {
    throw new ReplayError("This replay link is damaged. Part of it may have been lost in copying.");
  });
  if (text === undefined) throw tooLarge();
  return replayFromText(text, game);
}
