import type { Me, SignIn } from "@briscola/protocol";
import {
  browserSupportsWebAuthn,
  type PublicKeyCredentialCreationOptionsJSON,
  startAuthentication,
  startRegistration,
} from "@simplewebauthn/browser";
import { playerApi } from "../identity/player.ts";

/** The browser gave no passkey. It doesn't say whether there was none, or its owner said no. */
export class NoPasskey extends Error {
  /** This device already holds one for this player. */
  readonly isDouble: boolean;

  constructor(cause: Error) {
    super(cause.message);
    this.isDouble = cause.name === "InvalidStateError";
  }
}

const fail = (cause: Error): Promise<never> => Promise.reject(new NoPasskey(cause));

/** Plain HTTP has no WebAuthn, and a passkey belongs to a host's name, which an IP address is not. */
export const canHavePasskey = (): boolean => browserSupportsWebAuthn() && !/^[\d.]+$|:/.test(location.hostname);

export async function makePasskey(device: string | undefined): Promise<Me> {
  const optionsJSON = (await playerApi().passkeyOptions("create")) as PublicKeyCredentialCreationOptionsJSON;
  return playerApi().addPasskey(await startRegistration({ optionsJSON }).catch(fail), device);
}

export async function askForPasskey(): Promise<SignIn["passkey"]> {
  const optionsJSON = await playerApi().passkeyOptions("sign-in");
  const answer = await startAuthentication({ optionsJSON }).catch(fail);
  return { ...answer, response: { ...answer.response } };
}
