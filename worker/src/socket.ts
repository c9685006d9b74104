/** What every object does with a hibernatable socket. */

/** The heartbeat is answered by the platform, which leaves the object asleep. */
export const answerPings = (ctx: DurableObjectState): void =>
  ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));

/** One dead socket must not keep a frame from the others. */
export function send(socket: WebSocket, text: string): void {
  try {
    socket.send(text);
  } catch {
    // Its close event is on the way.
  }
}

/** Also answers a client's close, which would otherwise wait ten seconds. */
export function close(socket: WebSocket): void {
  try {
    socket.close(1000);
  } catch {
    // It is closed already.
  }
}
