/** An init script for a page. Its animation frames then come only from calls to `advance(milliseconds)`. */
export function stepFramesByHand() {
  const waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.advance = (milliseconds) => {
    now += milliseconds;
    for (const callback of waiting.splice(0)) callback(now);
  };
}
