/** One person's things in a browser that others may use. They are encrypted, and kept apart. */
import { bytesToHex, concatBytes, hexToBytes } from "@noble/hashes/utils.js";
import type { WorkFile } from "../../workspace/files/file.ts";
import { browserStore, type Store, type StoredFile } from "../../workspace/files/store.ts";
import { HandoutStore, type StoredHandout } from "../../workspace/handouts/store.ts";

const CIPHER = "AES-GCM";
const NONCE_BYTES = 12;

export class Seal {
  private constructor(
    private readonly key: CryptoKey,
    /** What this person's databases are called. It does not tell who they are. */
    readonly name: string,
  ) {}

  /** `secret` is 32 bytes in hexadecimal. */
  static async of(secret: string): Promise<Seal> {
    const bytes = hexToBytes(secret) as Uint8Array<ArrayBuffer>;
    const key = await crypto.subtle.importKey("raw", bytes, CIPHER, false, ["encrypt", "decrypt"]);
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    return new Seal(key, `posn.course.${bytesToHex(digest).slice(0, 16)}`);
  }

  async close(bytes: Uint8Array): Promise<Uint8Array> {
    const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
    const sealed = await crypto.subtle.encrypt({ name: CIPHER, iv }, this.key, bytes.slice());
    return concatBytes(iv, new Uint8Array(sealed));
  }

  async open(sealed: Uint8Array): Promise<Uint8Array> {
    const [iv, rest] = [sealed.slice(0, NONCE_BYTES), sealed.slice(NONCE_BYTES)];
    return new Uint8Array(await crypto.subtle.decrypt({ name: CIPHER, iv }, this.key, rest));
  }
}

export function bytesOf(content: WorkFile["content"]): Uint8Array {
  return typeof content === "string" ? new TextEncoder().encode(content) : content;
}

export function contentOf(bytes: Uint8Array, isText: boolean): WorkFile["content"] {
  return isText ? new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes) : bytes;
}

/** A record's content is a line with the file's path and kind, and then the file. */
export function sealedFiles(seal: Seal): Store {
  const store = browserStore(`${seal.name}.files`);

  async function opened(record: StoredFile): Promise<StoredFile> {
    const bytes = await seal.open(record.content as Uint8Array);
    const end = bytes.indexOf(0x0a);
    const [path, isText] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
    return { ...record, path, content: contentOf(bytes.slice(end + 1), isText) };
  }

  return {
    async load() {
      const { files, unreadable } = await store.load();
      const results = await Promise.allSettled(files.map(opened));
      const whole = results.flatMap((each) => (each.status === "fulfilled" ? each.value : []));
      return { files: whole, unreadable: unreadable + files.length - whole.length };
    },
    async save({ path, content, ...rest }) {
      const line = bytesOf(`${JSON.stringify([path, typeof content === "string"])}\n`);
      const sealed = await seal.close(concatBytes(line, bytesOf(content)));
      return store.save({ ...rest, path: "", content: sealed });
    },
    erase: store.erase,
  };
}

/** Staff have the handouts of assignments that are not open yet. */
export class SealedHandouts extends HandoutStore {
  constructor(private readonly seal: Seal) {
    super(`${seal.name}.handouts`);
  }

  override async load(): Promise<StoredHandout[]> {
    const all = await super.load();
    return Promise.all(
      all.map(async (each) => ({ ...each, bytes: await this.seal.open(each.bytes) })),
    );
  }

  override async save(handout: StoredHandout): Promise<void> {
    await super.save({ ...handout, bytes: await this.seal.close(handout.bytes) });
  }
}
