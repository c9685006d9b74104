/** WebAuthn. The library is large, so it is evaluated only when a passkey is used. */
import type { Player } from "@briscola/game";
import type { Account, Passkey } from "@briscola/player";
import type { SignIn } from "@briscola/protocol";
import type {
  AuthenticationResponseJSON,
  PublicKeyCredentialCreationOptionsJSON,
  PublicKeyCredentialRequestOptionsJSON,
  RegistrationResponseJSON,
} from "@simplewebauthn/server";
import { decodeBase64Url, encodeBase64Url } from "hono/utils/encode";
import { hashOf } from "../caller.ts";

/** A browser's answer, and the request that brought it. */
export interface Ceremony {
  readonly credential: NonNullable<SignIn["passkey"]>;
  readonly device: Player;
  readonly origin: string;
}

const CHALLENGE_LASTS = 10 * 60_000;
/** Ed25519, ES256 and RS256. */
const ALGORITHMS = [-8, -7, -257];

const toText = (bytes: Uint8Array): string => encodeBase64Url(bytes.slice().buffer).replaceAll("=", "");
const encode = (text: string): string => toText(new TextEncoder().encode(text));
const decode = (text: string): string => new TextDecoder().decode(decodeBase64Url(text));

/** It is made from the asking device's key and the time, so nothing is stored, and no other key can use the answer. */
const challengeFor = (device: Player, at: number): string => encode(`${at}:${hashOf(`passkey:${at}:${device}`)}`);

function expectations({ device, origin }: Ceremony) {
  function expectedChallenge(challenge: string): boolean {
    const at = Number.parseInt(decode(challenge), 10);
    return Math.abs(Date.now() - at) < CHALLENGE_LASTS && challenge === challengeFor(device, at);
  }
  return {
    expectedChallenge,
    expectedOrigin: origin,
    expectedRPID: new URL(origin).hostname,
    requireUserVerification: false,
  };
}

/** The passkey carries the player's id, so that signing in needs no name. */
export function creationOptions(
  account: Account,
  device: Player,
  origin: string,
): PublicKeyCredentialCreationOptionsJSON {
  const name = account.name ?? "Briscola";
  return {
    challenge: challengeFor(device, Date.now()),
    rp: { name: "Briscola", id: new URL(origin).hostname },
    user: { id: encode(account.id), name, displayName: name },
    pubKeyCredParams: ALGORITHMS.map((alg) => ({ type: "public-key", alg })),
    excludeCredentials: account.passkeys.map(({ id }) => ({ type: "public-key", id })),
    authenticatorSelection: { residentKey: "required", requireResidentKey: true, userVerification: "preferred" },
    attestation: "none",
  };
}

export const requestOptions = (device: Player, origin: string): PublicKeyCredentialRequestOptionsJSON => ({
  challenge: challengeFor(device, Date.now()),
  rpId: new URL(origin).hostname,
  userVerification: "preferred",
});

/** The id that a passkey claims, before anything is checked. */
export function claimedPlayer({ response: { userHandle } }: Ceremony["credential"]): string {
  return typeof userHandle === "string" && /^[\w-]{16}$/.test(userHandle) ? decode(userHandle) : "";
}

/** Null if the answer doesn't hold. The library throws for any that is malformed. */
export async function newPasskey(ceremony: Ceremony): Promise<Pick<Passkey, "id" | "publicKey"> | null> {
  const { verifyRegistrationResponse } = await import("@simplewebauthn/server");
  const response = ceremony.credential as unknown as RegistrationResponseJSON;
  const options = { ...expectations(ceremony), response, supportedAlgorithmIDs: ALGORITHMS };
  const { credential } = (await verifyRegistrationResponse(options).catch(() => null))?.registrationInfo ?? {};
  return credential ? { id: credential.id, publicKey: toText(credential.publicKey) } : null;
}

/** Passkeys that are synced between devices keep no counter, so none is checked. */
export async function isSignedBy({ id, publicKey }: Passkey, ceremony: Ceremony): Promise<boolean> {
  const { verifyAuthenticationResponse } = await import("@simplewebauthn/server");
  const response = ceremony.credential as unknown as AuthenticationResponseJSON;
  const credential = { id, publicKey: decodeBase64Url(publicKey), counter: 0 };
  const checked = await verifyAuthenticationResponse({ ...expectations(ceremony), response, credential }).catch(
    () => null,
  );
  return checked?.verified ?? false;
}
