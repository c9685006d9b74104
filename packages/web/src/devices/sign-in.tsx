import { Button, Dialog, keyFor, TextField, useStyles, useWords } from "@briscola/widget/shell";
import { devicesWords } from "@briscola/words/devices";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hasPlayed } from "../identity/keepsake.ts";
import { restart } from "../identity/news.ts";
import { Problem } from "../requests/problem.tsx";
import { SERVER } from "../site.ts";
import css from "./devices.css?inline";
import { deviceLabel } from "./label.ts";
import { canHavePasskey, NoPasskey } from "./passkeys.ts";
import type { Closable } from "./player-dialog.tsx";
import { useSignIn } from "./use-sign-in.ts";

export function SignInDialog({ onClose }: Closable): VNode {
  const [key] = useState(() => keyFor(SERVER));
  // It may have signed out on the way, and then not in.
  const close = () => (key === keyFor(SERVER) ? onClose() : restart("signedOut"));
  return (
    <Dialog title={useWords(devicesWords).signIn.title} onClose={close}>
      <SignIn onCancel={close} />
    </Dialog>
  );
}

interface SignInProps {
  /** A code that came with a link. */
  readonly offered?: string;
  readonly destination?: string;
  onCancel(): void;
}

/** Takes a pairing code, a recovery code or a passkey. */
export function SignIn({ offered = "", destination, onCancel }: SignInProps): VNode {
  useStyles(css);
  const { signIn: words, label, cancel } = useWords(devicesWords);
  const { question, isBusy, error, offerCode, offerPasskey, agree } = useSignIn(deviceLabel(label), destination);
  const [code, setCode] = useState(offered);
  useEffect(() => void (offered && offerCode(offered)), []);

  if (question) {
    const name = question.name ?? words.nameless;
    const { own } = question;
    return (
      <>
        <div class="stack" role="alert">
          {question.code && <p class="whose">{words.whose({ name })}</p>}
          <p>{own ? words.taken({ own: own.name ?? words.nameless }) : words.joins({ name })}</p>
          {question.code && <p>{words.onlyYours}</p>}
        </div>
        <Problem error={error} />
        <div class="row">
          <Button kind="primary" isBusy={isBusy} onClick={agree}>
            {own ? words.switch : words.agree}
          </Button>
          <Button onClick={onCancel}>{cancel}</Button>
        </div>
      </>
    );
  }

  function submit(event: Event): void {
    event.preventDefault();
    offerCode(code);
  }

  return (
    <>
      {canHavePasskey() && (
        <Button isBusy={isBusy} onClick={offerPasskey}>
          {words.passkey}
        </Button>
      )}
      {error instanceof NoPasskey && (
        <p class="problem" role="alert">
          {words.noPasskey}
        </p>
      )}
      <form class="stack" onSubmit={submit}>
        <TextField
          label={words.code}
          value={code}
          required
          maxLength={200}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterKeyHint="go"
          onInput={({ currentTarget }) => setCode(currentTarget.value)}
        />
        {!(error instanceof NoPasskey) && <Problem error={error} />}
        <button type="submit" class="button primary" aria-busy={isBusy}>
          {words.next}
        </button>
      </form>
      <p class="soft">
        {words.where} {hasPlayed() && words.brings}
      </p>
    </>
  );
}
