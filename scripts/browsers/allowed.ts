/**
 * Features that some of the oldest browsers lack, and that may be used all the same. To allow one in a single file,
 * give the reason in a comment there: `@optional api.Navigator.share Without it, the button is left out.`
 */

/** A browser that lacks one of these ignores it, and the page is as usable. */
export const HARMLESS: readonly string[] = [
  "css.at-rules.media.forced-colors",
  "css.properties.-webkit-tap-highlight-color",
  // The data is about flex boxes. Grids have always had it.
  "css.properties.align-content.start",
  "css.properties.cursor",
  "css.properties.forced-color-adjust",
  "css.properties.overscroll-behavior",
  "css.properties.resize",
  "css.properties.scrollbar-width",
  "css.properties.text-size-adjust",
  "css.properties.text-wrap",
];

/** What a bundled library tests for before it uses it, or only seems to use. */
export const IN_LIBRARIES: Readonly<Record<string, readonly string[]>> = {
  "@noble/hashes": ["javascript.builtins.Uint8Array.fromHex", "javascript.builtins.Uint8Array.toHex"],
  "@simplewebauthn/browser": [
    "api.AuthenticatorAttestationResponse.getAuthenticatorData",
    "api.AuthenticatorAttestationResponse.getPublicKey",
    "api.AuthenticatorAttestationResponse.getPublicKeyAlgorithm",
    "api.AuthenticatorAttestationResponse.getTransports",
    "api.PublicKeyCredential.authenticatorAttachment",
  ],
  preact: ["api.Document.moveBefore"],
  // `when` is a method of zod's own.
  zod: ["api.EventTarget.when", "api.URL.canParse_static"],
};
