import { OutputPort } from "../values/port.ts";
import type { Budget } from "./budget.ts";
import type { Host } from "./host.ts";

/** A printed image counts as this much text against the limit on output. */
const CHARACTERS_PER_PICTURE = 200;

/** One of the two ports that lead to the host. What goes through it is charged to the run. */
export function standardPort(
  run: { readonly host: Host; readonly budget: Budget },
  name: "stdout" | "stderr",
): OutputPort {
  const { host } = run;
  const isError = name === "stderr";
  const port = new OutputPort(name, (text) => {
    run.budget.print(text.length);
    if (isError) host.writeError(text);
    else host.write(text);
  });
  if (host.showPicture) {
    port.show = (picture) => {
      run.budget.print(CHARACTERS_PER_PICTURE);
      host.showPicture?.(picture, isError);
    };
  }
  return port;
}
