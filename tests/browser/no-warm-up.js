/** Holds back the page's warming up, which costs each start of Python seconds of processor time. */
{
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (!message.whenIdle) postMessage.call(this, message, ...rest);
  };
}
