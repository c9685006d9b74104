/** A passkey in software, so that a test can misuse it. The browser tests use Chromium's own. */
const bytes = (text) => new TextEncoder().encode(text);
const join = (...parts) => Uint8Array.from(parts.flatMap((part) => [...part]));
const base64 = (data) =>
  btoa(String.fromCharCode(...data))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
const sha256 = async (data) => new Uint8Array(await crypto.subtle.digest("SHA-256", data));
const cborText = (text) => join([0x60 + text.length], bytes(text));

export async function makePasskey({ challenge, rp, user }) {
  const { privateKey, publicKey } = await crypto.subtle.generateKey("Ed25519", true, ["sign", "verify"]);
  const id = crypto.getRandomValues(new Uint8Array(16));
  const site = await sha256(bytes(rp.id));
  const credential = (response) => ({ id: base64(id), rawId: base64(id), type: "public-key", response });
  const clientData = (type, asked, origin = `https://${rp.id}`) =>
    bytes(JSON.stringify({ type, challenge: asked, origin }));

  // CBOR for {kty: OKP, alg: EdDSA, crv: Ed25519, x}.
  const cose = join(
    [0xa4, 1, 1, 3, 0x27, 0x20, 6, 0x21, 0x58, 32],
    new Uint8Array(await crypto.subtle.exportKey("raw", publicKey)),
  );
  const data = join(site, [0x45, 0, 0, 0, 0], new Uint8Array(16), [0, id.length], id, cose);
  const attestation = join(
    [0xa3],
    cborText("fmt"),
    cborText("none"),
    cborText("attStmt"),
    [0xa0],
    cborText("authData"),
    [0x58, data.length],
    data,
  );
  return {
    made: credential({
      clientDataJSON: base64(clientData("webauthn.create", challenge)),
      attestationObject: base64(attestation),
    }),
    async sign(options, origin) {
      const [client, flags] = [clientData("webauthn.get", options.challenge, origin), join(site, [0x05, 0, 0, 0, 0])];
      const signature = new Uint8Array(
        await crypto.subtle.sign("Ed25519", privateKey, join(flags, await sha256(client))),
      );
      return credential({
        clientDataJSON: base64(client),
        authenticatorData: base64(flags),
        signature: base64(signature),
        userHandle: user.id,
      });
    },
  };
}
