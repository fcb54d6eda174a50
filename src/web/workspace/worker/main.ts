/** The worker: it answers the page's requests, and is the only place where programs run. */
import { loadFont } from "../../../image/index.ts";
import { Outbox } from "./outbox.ts";
import type { Reply, Request } from "./protocol.ts";
import { Service } from "./service.ts";

const post = (reply: Reply): void => postMessage(reply);
const outbox = new Outbox(post);
const service = new Service(outbox);
// Text that is drawn before its font has come would differ from the same text drawn later.
const fontLoaded = loadFont();

addEventListener("message", async ({ data: { id, method, args } }: MessageEvent<Request>) => {
  try {
    await fontLoaded;
    const value: unknown = await Reflect.apply(service[method as keyof Service], service, args);
    outbox.flush();
    post({ kind: "answer", id, value });
  } catch (error) {
    outbox.flush();
    post({ kind: "fault", id, message: (error as Error).message ?? String(error) });
  }
});
