import type { Lobby } from "@briscola/protocol";
import { Api } from "./api.ts";
import { Channel } from "./transport/channel.ts";
import { isHidden } from "./waking.ts";

interface LobbyListener {
  onLobby(lobby: Lobby): void;
  onError(error: Error): void;
}

/** Tells of the public tables, and of each change, while the tab is in sight. Returns how to stop. */
export function watchLobby(server: string, { onLobby, onError }: LobbyListener): () => void {
  const api = new Api(server);
  let channel: Channel<Lobby & { type: "lobby" }> | null = null;

  function follow(): void {
    channel?.close();
    if (isHidden()) return;
    channel = new Channel({
      api,
      path: "/lobby",
      onFrame(frame) {
        channel?.retries.succeeded();
        if (frame.type === "lobby") onLobby(frame);
      },
      onLost: (cause) => onError(cause ?? new Error("The connection was lost.")),
      onRefused: onError,
      // Where sockets are blocked, this at least shows the list.
      askWhy: () => api.lobby().then(onLobby),
    });
  }

  follow();
  document.addEventListener("visibilitychange", follow);
  return () => {
    document.removeEventListener("visibilitychange", follow);
    channel?.close();
  };
}
