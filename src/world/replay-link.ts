/** A replay in a link's fragment, which a browser never sends to a server. */
import {
  MAX_REPLAY_LENGTH,
  type Replay,
  ReplayError,
  replayFromText,
  replayToText,
  tooLarge,
} from "./replay.ts";

const MARK = "#replay=";

/** Browsers refuse addresses that are much longer. */
const MAX_LINK_LENGTH = 1_000_000;

/** A link to the page at `address` that holds `replay`. Throws ReplayError if it cannot. */
export async function replayToLink(replay: Replay, address: string): Promise<string> {
  const text = new Blob([replayToText(replay)]).stream();
  const packed = new Response(text.pipeThrough(new CompressionStream("deflate")));
  const link = address.split("#")[0] + MARK + toBase64(new Uint8Array(await packed.arrayBuffer()));
  if (link.length > MAX_LINK_LENGTH) {
    throw new ReplayError("This game is too long for a link. Save it as a file instead.");
  }
  return link;
}

/** The replay that `link` holds, if any. It must be of `game` if that is given. Throws ReplayError. */
export async function replayFromLink(link: string, game?: string): Promise<Replay | undefined> {
  const start = link.indexOf(MARK);
  if (start < 0) return undefined;
  if (link.length > MAX_LINK_LENGTH) throw tooLarge();
  const text = await unpack(link.slice(start + MARK.length)).catch((error: unknown) => {
    if (error instanceof ReplayError) throw error;
    throw new ReplayError("This replay link is damaged. Part of it may have been lost in copying.");
  });
  return replayFromText(text, game);
}

/** Counts as it goes, since a short link can unpack to gigabytes. */
async function unpack(base64: string): Promise<string> {
  let length = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      length += chunk.length;
      if (length > MAX_REPLAY_LENGTH) throw tooLarge();
      output.enqueue(chunk);
    },
  });
  const packed = new Blob([fromBase64(base64)]).stream();
  const text = new Response(
    packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
  );
  return text.text().catch((error: unknown) => {
    throw length > MAX_REPLAY_LENGTH ? tooLarge() : error;
  });
}

function toBase64(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}
