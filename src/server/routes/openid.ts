/** Signing in with a campus's OpenID Connect provider, by the authorization code flow with PKCE. */
import * as client from "openid-client";
import { found } from "../../course/refusal.ts";
import { type Member, type Members, memberAt } from "../../course/roster.ts";
import { plainId } from "../../marker/people/person.ts";
import { cookieOf, setCookie } from "../http/cookies.ts";
import type { Call, Route } from "../http/route.ts";
import { startSession } from "./account.ts";

const CALLBACK = "/api/openid/callback";

/** What the first page is told in `#openid=`, for it to put in words. */
type Failure = "unreachable" | "refused" | "stranger";

export const openIdRoutes: readonly Route[] = [
  { method: "GET", url: "/api/openid/start", need: "anyone", handle: start },
  { method: "GET", url: CALLBACK, need: "anyone", handle: finish },
];

async function start(call: Call): Promise<unknown> {
  const { reply, caller } = call;
  const provider = await providerOf(call);
  if (provider === undefined) return fail(call, "unreachable");
  const [verifier, state, nonce] = [
    client.randomPKCECodeVerifier(),
    client.randomState(),
    client.randomNonce(),
  ];
  setCookie(reply, caller.origin, "sign-in", [verifier, state, nonce].join("."));
  const address = client.buildAuthorizationUrl(provider, {
    redirect_uri: caller.origin + CALLBACK,
    scope: "openid email profile",
    code_challenge: await client.calculatePKCECodeChallenge(verifier),
    code_challenge_method: "S256",
    state,
    nonce,
  });
  return reply.redirect(address.href);
}

async function finish(call: Call): Promise<unknown> {
  const { course, request, reply, caller } = call;
  const { claim } = found(course.settings.openid, "way to sign in");
  const started = cookieOf(request, caller.origin, "sign-in");
  setCookie(reply, caller.origin, "sign-in");
  if (started === undefined) return fail(call, "refused");
  const provider = await providerOf(call);
  if (provider === undefined) return fail(call, "unreachable");
  const claims = await claimsOf(provider, new URL(request.url, caller.origin), started, claim);
  if (claims === undefined) return fail(call, "refused");
  const member = memberWith(course.members, claims, claim);
  if (member === undefined) return fail(call, "stranger");
  startSession(call, member);
  return reply.redirect("/");
}

async function providerOf({ course }: Call): Promise<client.Configuration | undefined> {
  const { issuer, "client-id": id } = found(course.settings.openid, "way to sign in");
  // The secret is not in course.toml, since that file goes in git.
  const secret = process.env.POSN_OPENID_SECRET;
  const authentication = secret ? client.ClientSecretBasic(secret) : client.None();
  // The settings allow plain HTTP only on this computer.
  const execute = issuer.startsWith("http:") ? [client.allowInsecureRequests] : [];
  return client
    .discovery(new URL(issuer), id, undefined, authentication, { execute })
    .catch(
      (error) => void course.report(`the OpenID provider at ${issuer} did not answer: ${error}`),
    );
}

/** What the provider says of the person who has come back from it, unless it does not vouch for them. */
async function claimsOf(
  provider: client.Configuration,
  address: URL,
  started: string,
  claim: string,
): Promise<Record<string, unknown> | undefined> {
  const [pkceCodeVerifier, expectedState = "", expectedNonce = ""] = started.split(".");
  try {
    const checks = { pkceCodeVerifier, expectedState, expectedNonce, idTokenExpected: true };
    const tokens = await client.authorizationCodeGrant(provider, address, checks);
    const claims = tokens.claims() as client.IDToken;
    return claim in claims
      ? claims
      : await client.fetchUserInfo(provider, tokens.access_token, claims.sub);
  } catch {
    return undefined;
  }
}

function memberWith(
  members: Members,
  claims: Record<string, unknown>,
  claim: string,
): Member | undefined {
  const value = claims[claim];
  if (typeof value !== "string" && typeof value !== "number") return undefined;
  if (claim !== "email") return members.get(plainId(String(value)));
  // Some providers let people type in any address.
  return String(claims.email_verified) === "true" ? memberAt(members, String(value)) : undefined;
}

function fail({ reply }: Call, failure: Failure): unknown {
  return reply.redirect(`/#openid=${failure}`);
}
