export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Waits for the drawing that a WebGPU device has queued. A 2D or WebGL context is made to by reading a pixel back. */
export function finishDrawing(context) {
  if ('queue' in context) return context.queue.onSubmittedWorkDone();
  if ('getImageData' in context) context.getImageData(0, 0, 1, 1);
  else context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
}

/**
 * Times cases in turn, round after round, so that a change in the machine's speed falls on all alike.
 * Each case is called with a frame number, and all get the same numbers. `finish` follows each call, inside the
 * timing, and may return a promise. `prepare` comes before each case's turn, outside the timing. The first round is a warm-up.
 */
export async function interleave(cases, { rounds = 9, framesPerRound = 4, prepare, finish } = {}) {
  const names = Object.keys(cases);
  const samples = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (let turn = 0; turn < names.length; turn++) {
      const name = names[(turn + round) % names.length];
      const run = cases[name];
      await prepare?.(name, round * framesPerRound);
      const start = performance.now();
      for (let frame = 0; frame < framesPerRound; frame++) {
        run(round * framesPerRound + frame);
        if (finish) await finish(name);
      }
      if (round > 0) samples[name].push((performance.now() - start) / framesPerRound);
    }
  }
  return {
    milliseconds: (name) => median(samples[name]),
    /** The time of `slow` over that of `fast`: the median of the rounds' own ratios. */
    ratio: (slow, fast) => median(samples[slow].map((time, round) => time / samples[fast][round])),
  };
}
