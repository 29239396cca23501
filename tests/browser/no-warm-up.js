/**
 * Turns the page's warming up, which takes seconds of processor time, into an empty request.
 * It must still be answered, or the page would take the worker for dead.
 */
{
  const { postMessage } = Worker.prototype;
  const request = JSON.stringify({ route: "spot.read", players: [] });
  Worker.prototype.postMessage = function (message, ...rest) {
    postMessage.call(this, message.whenIdle ? { ...message, request } : message, ...rest);
  };
}
