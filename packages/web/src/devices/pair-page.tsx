import { readGameId } from "@briscola/protocol/terms";
import { useWords } from "@briscola/widget/shell";
import { devicesWords } from "@briscola/words/devices";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { navigate } from "../router.ts";
import { useTitle } from "../site.ts";
import { SignIn } from "./sign-in.tsx";

/** The code leaves the address, so that it is neither passed on nor left in the history. */
function takeCode(): string {
  const code = location.hash.slice(1, 200);
  if (code) history.replaceState(null, "", location.pathname + location.search);
  try {
    return decodeURIComponent(code);
  } catch {
    return code;
  }
}

/** Where a pairing code's link leads. */
export function PairPage(): VNode {
  const { title } = useWords(devicesWords).signIn;
  const [code, setCode] = useState(takeCode);
  const game = readGameId(new URLSearchParams(location.search).get("game") ?? "");
  useTitle(title);
  // A second link changes only the fragment, and loads nothing.
  useEffect(() => {
    const update = () => setCode(takeCode());
    addEventListener("hashchange", update);
    return () => removeEventListener("hashchange", update);
  }, []);
  return (
    <div class="column stack pair-page">
      <h1>{title}</h1>
      <SignIn
        key={code}
        offered={code}
        destination={game ? `/g/${game}` : "/"}
        onCancel={() => navigate("/", { replaces: true })}
      />
    </div>
  );
}
