/** Signing in through a real OpenID Connect provider, on this computer. */
import { once } from "node:events";
import { createServer } from "node:http";
import Provider from "oidc-provider";
import { expect, onTestFinished, test, vi } from "vitest";
import { courseFolder, serve } from "./serving.ts";

async function courseWithProvider() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const issuer = `http://127.0.0.1:${server.address().port}`;
  vi.stubEnv("POSN_OPENID_SECRET", "the client's secret");
  onTestFinished(() => vi.unstubAllEnvs());
  const settings = `format = 1\ntitle = "C"\n[openid]\nissuer = "${issuer}"\nclient-id = "posn"`;
  const course = await serve(courseFolder("", { "course.toml": settings }));
  const redirect_uris = [`${course.origin}/api/openid/callback`];
  // The provider warns of each default that is fit only for trying it out.
  for (const level of ["warn", "info"]) vi.spyOn(console, level).mockImplementation(() => {});
  onTestFinished(() => vi.restoreAllMocks());
  const provider = new Provider(issuer, {
    clients: [{ client_id: "posn", client_secret: "the client's secret", redirect_uris }],
    claims: { email: ["email", "email_verified"] },
    findAccount: (_, id) => ({
      accountId: id,
      claims: () => ({ sub: id, email: `${id}@example.edu`, email_verified: id !== "s2" }),
    }),
  });
  server.on("request", provider.callback());
  return course;
}

/** Follows redirects with cookies as a browser does, until it is about to go to `until`. */
function browserAs(login) {
  const cookies = new Map();
  async function go(address, until, body) {
    const headers = { Cookie: [...cookies.values()].join("; ") };
    const answer = await fetch(address, {
      method: body ? "POST" : "GET",
      body,
      headers,
      redirect: "manual",
    });
    for (const [pair] of answer.headers.getSetCookie().map((cookie) => cookie.split(";")))
      cookies.set(pair.split("=")[0], pair);
    const [location, text] = [answer.headers.get("location"), await answer.text()];
    const prompt = /name="prompt" value="(\w+)"/.exec(text)?.[1];
    if (prompt) return go(address, until, new URLSearchParams({ prompt, login, password: "x" }));
    if (location === null) return text;
    const next = new URL(location, address);
    return next.pathname === until ? next.href : go(next, until);
  }
  return go;
}

test("a campus account signs in only if it is on the roster, with a verified address", async () => {
  const { origin } = await courseWithProvider();
  const outcomeFor = async (login) => {
    const go = browserAs(login);
    const { hash } = new URL(await go(`${origin}/api/openid/start`, "/"));
    return [hash, JSON.parse(await go(`${origin}/api/course`)).me?.id];
  };
  expect(await outcomeFor("s1")).toEqual(["", "s1"]);
  expect(await outcomeFor("s2")).toEqual(["#openid=stranger", undefined]);
  expect(await outcomeFor("visitor")).toEqual(["#openid=stranger", undefined]);
});

test("the provider's answer is good only in the browser that asked", async () => {
  const { origin } = await courseWithProvider();
  const [asker, other] = [browserAs("s1"), browserAs("s3")];
  const callback = await asker(`${origin}/api/openid/start`, "/api/openid/callback");
  expect(await other(callback, "/")).toContain("#openid=refused");
  await other(`${origin}/api/openid/start`, "/api/openid/callback");
  expect(await other(callback, "/")).toContain("#openid=refused");
  expect(JSON.parse(await other(`${origin}/api/course`)).me).toBeUndefined();
});
