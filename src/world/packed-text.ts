/** Text, compressed and spelled with the characters that a link may hold. */
import { fromBase64, toBase64 } from "../image/files/bytes.ts";

/** Browsers refuse addresses that are much longer. */
export const MAX_LINK_LENGTH = 1_000_000;

export async function packText(text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const base64 = toBase64(new Uint8Array(await new Response(packed).arrayBuffer()));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * The text that `packText` was given, or `undefined` if it has more than `maxBytes`. It counts as
 * it goes, since a short link can unpack to gigabytes. It rejects if `packed` is damaged.
 */
export async function unpackText(packed: string, maxBytes: number): Promise<string | undefined> {
  let length = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      length += chunk.length;
      if (length > maxBytes) throw new RangeError("the text is too long");
      output.enqueue(chunk);
    },
  });
  // A link that is copied from a sentence may bring its punctuation along.
  const [base64 = ""] = packed.split(/[^\w-]/, 1);
  const bytes = fromBase64(base64.replaceAll("-", "+").replaceAll("_", "/"));
  const stream = new Blob([bytes.buffer as ArrayBuffer]).stream();
  const text = new Response(
    stream.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
  );
  return text.text().catch((error: unknown) => {
    if (length > maxBytes) return undefined;
    throw error;
  });
}
