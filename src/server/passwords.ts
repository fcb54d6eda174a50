/** Keeps passwords as scrypt hashes. */
import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";

/** One of OWASP's settings, which needs only 16 MB when a whole class signs in at once. */
const COST = { N: 2 ** 14, r: 8, p: 5 };

type Cost = typeof COST;

export async function hashOf(password: string): Promise<string> {
  const salt = randomBytes(16).toString("hex");
  const key = await derived(password, salt, COST);
  return JSON.stringify({ ...COST, salt, key: key.toString("hex") });
}

/** With no `hash` it takes just as long, so that the time does not tell who has an account. */
export async function isPassword(password: string, hash: string | undefined): Promise<boolean> {
  const { salt, key, ...cost } = hash ? JSON.parse(hash) : { ...COST, salt: "", key: undefined };
  const given = await derived(password, salt, cost);
  return key !== undefined && timingSafeEqual(given, Buffer.from(key, "hex"));
}

/** An accent may be typed as one character or as two, depending on the keyboard. */
function derived(password: string, salt: string, cost: Cost): Promise<Buffer> {
  return new Promise((resolve, reject) =>
    scrypt(password.normalize("NFKC"), salt, 32, cost, (error, key) =>
      error ? reject(error) : resolve(key),
    ),
  );
}
