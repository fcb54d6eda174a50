import { spawn } from "node:child_process";
import { once } from "node:events";

/**
 * Makes sure that there is a display, without which Racket cannot load 2htdp/universe. One serves
 * the whole run, so that starting it is not counted against Racket. Gives what closes it.
 */
export async function openDisplay(): Promise<() => void> {
  if (process.platform !== "linux" || process.env.DISPLAY) return () => {};
  const server = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-noreset"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(server.stdout, "data");
  process.env.DISPLAY = `:${String(number).trim()}`;
  return () => server.kill();
}
