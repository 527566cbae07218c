import { reject } from '../support/checks.js';
import { Overrides } from './overrides.js';

/**
 * Starts an add-on, which makes its changes through `overrides`. They are undone by the function that this returns,
 * when the split screen is disposed of, or if `start` throws.
 */
export function addOn(
  split: { dispose(): void; onView: unknown },
  start: (overrides: Overrides) => void,
): () => void {
  if (!split?.onView) reject('split', "an adapter's split screen", split);
  const overrides = new Overrides();
  const stop = (): void => overrides.restore();
  overrides.wrap(split, 'dispose', (dispose) => {
    stop();
    dispose();
  });
  try {
    start(overrides);
  } catch (error) {
    stop();
    throw error;
  }
  return stop;
}
