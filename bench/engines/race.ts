import { finishDrawing, interleave } from '../support/interleave.js';
import type { Contest } from './engine.js';

interface Rules {
  /** About how long to spend on each case. Quick ones get more rounds. */
  seconds: number;
  together?: boolean;
  /** Runs, untimed, before each turn of a case. */
  prepare?(name: string): unknown;
}

const rounds = { least: 7, most: 100 };

/** Times ways to draw, side by side, while the players go once round the world. */
export async function race(contest: Contest, cases: Record<string, () => void>, rules: Rules) {
  const { seconds, together, prepare } = rules;
  const run = (rounds: number, framesPerRound: number) => {
    const move = (frameNumber: number) =>
      contest.move(frameNumber / ((rounds + 1) * framesPerRound), together);
    const moving = Object.entries(cases).map(([name, draw]) => [
      name,
      (frameNumber: number) => (move(frameNumber), draw()),
    ]);
    return interleave(Object.fromEntries(moving), {
      rounds,
      framesPerRound,
      async prepare(name: string, frameNumber: number) {
        move(frameNumber);
        prepare?.(name);
        await finishDrawing(contest.context);
      },
      finish: () => finishDrawing(contest.context),
    });
  };
  const trial = await run(1, 1);
  const frameTimes = Object.keys(cases).map(trial.milliseconds);
  const meanTime = frameTimes.reduce((sum, time) => sum + time) / frameTimes.length;
  // A browser's clock ticks in tenths of a millisecond, so a round must be many ticks long.
  const framesPerRound = Math.ceil(20 / Math.max(Math.min(...frameTimes), 0.5));
  const affordable = Math.round((1000 * seconds) / (meanTime * framesPerRound));
  return run(Math.min(Math.max(affordable, rounds.least), rounds.most), framesPerRound);
}
