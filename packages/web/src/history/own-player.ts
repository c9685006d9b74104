import { PlayerApi } from "@briscola/client";
import { apiFor } from "@briscola/widget/shell";
import { hasPlayed } from "../identity/keepsake.ts";
import { SERVER } from "../site.ts";

/** Null for a visitor who has neither played nor signed in: asking about them would cost the host a request for nothing. */
export const ownPlayer = (): PlayerApi | null => (hasPlayed() ? new PlayerApi(apiFor(SERVER)) : null);
