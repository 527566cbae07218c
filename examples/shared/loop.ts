/** Calls `onFrame` on each frame with the seconds since the last, which are at most a tenth after a pause. */
export function loop(onFrame: (seconds: number) => void): void {
  let last: number | undefined;
  requestAnimationFrame(function tick(now) {
    onFrame(Math.min((now - (last ?? now)) / 1000, 0.1));
    last = now;
    requestAnimationFrame(tick);
  });
}
