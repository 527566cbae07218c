import type { Flock } from './flock.js';
import { breeds } from './rules/ducks.js';
import type { Setting } from './stepper.js';

/** Named choices that go round. It applies the first at once. */
export function choice<Value>(
  name: string,
  choices: Record<string, Value>,
  apply: (value: Value) => void,
  first = Object.keys(choices)[0],
): Setting {
  const labels = Object.keys(choices);
  let label = first;
  apply(choices[label]);
  return {
    name,
    text: () => label,
    canStep: () => true,
    step(by) {
      label = labels.at((labels.indexOf(label) + by) % labels.length)!;
      apply(choices[label]);
    },
  };
}

/** The number of ducks. It stops at each end, since going round would send all the bots away. */
export function duckCount(flock: Flock): Setting {
  return {
    name: 'Ducks',
    text: () => String(flock.count),
    canStep: (by) => (by > 0 ? flock.count < breeds.length : flock.count > Math.max(1, flock.people.size)),
    step: (by) => void (flock.size = flock.count + by),
  };
}
