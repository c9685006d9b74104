/** Stands between a page and its game's socket, to lose, hold back or alter what passes. Call it before `goto`. */
export async function tap(page) {
  const wire = {
    isDown: false,
    /** The commands that the page has sent, also those that were lost. */
    sent: [],
    /** Return the command or frame to pass on, or nothing to lose it. */
    up: (command) => command,
    down: (frame) => frame,
    cut() {
      wire.isDown = true;
      return Promise.all(open.splice(0).map((socket) => socket.close()));
    },
  };
  const open = [];
  function relay(to, alter) {
    return (text) => {
      if (!text.startsWith("{")) return to.send(text);
      const passed = alter(JSON.parse(text));
      if (passed) to.send(JSON.stringify(passed));
    };
  }
  await page.routeWebSocket(/\/ws$/, (client) => {
    if (wire.isDown) return client.close();
    const server = client.connectToServer();
    open.push(client, server);
    client.onMessage(relay(server, (command) => wire.sent.push(command) && wire.up(command)));
    server.onMessage(relay(client, (frame) => wire.down(frame)));
  });
  return wire;
}
