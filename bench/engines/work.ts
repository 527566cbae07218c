import { takeOver } from '../support/gl-counts.js';
import { type Contest, height, width } from './engine.js';

const places = [0.04, 0.37, 0.7];

/** The mean work of a frame of each case, as columns. It spoils the context, so it must come last. */
export function countWork(
  contest: Contest,
  cases: Record<string, () => void>,
  prepare: (name: string) => void,
): Record<string, object> {
  if (!('drawArrays' in contest.context)) return {};
  const count = takeOver(contest.context);
  const columnsOf = (name: string) => {
    const frames = places.map((turns) => {
      contest.move(turns);
      count(() => prepare(name));
      return count(cases[name]);
    });
    const mean = (key: string) => frames.reduce((sum, frame) => sum + frame[key], 0) / frames.length;
    return {
      passes: mean('passes'),
      copies: mean('copies'),
      'draw calls': String(Math.round(mean('draws'))),
      'screens shaded': mean('pixels') / (width * height),
      'texture MB': mean('bytes') / 1e6,
    };
  };
  return Object.fromEntries(Object.keys(cases).map((name) => [name, columnsOf(name)]));
}
