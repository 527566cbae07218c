import type { LayoutName } from 'couchcam';
import type { Cameras } from './cameras.js';
import type { Flock } from './flock.js';
import type { Hud } from './hud.js';
import { breeds } from './rules/ducks.js';
import type { Sound } from './sound.js';
import type { Setting } from './stepper.js';

const onOff = { On: true, Off: false };
const layouts: Record<string, LayoutName> = {
  Voronoi: 'voronoi',
  Grid: 'grid',
  Columns: 'vertical',
  Rows: 'horizontal',
  'Picture in picture': 'picture-in-picture',
};
/** Ducks part and meet every few seconds, and most who choose rectangles want them to hold still. */
const merging = { 'In Voronoi': undefined, Always: true, Never: false };

/** The rows of the menu. */
export function createSettings(cameras: Cameras, flock: Flock, hud: Hud, sound: Sound): Setting[] {
  const { split } = cameras;
  return [
    choice('Layout', layouts, (layout) => cameras.setLayout(layout)),
    choice('Merge views', merging, (merge) => split.configure({ merge })),
    duckCount(flock),
    choice(
      'Motion',
      { Full: false, Reduced: true },
      (reducedMotion) => {
        split.configure({ reducedMotion });
        hud.layout.configure({ transition: reducedMotion ? 0 : 0.6 });
      },
      matchMedia('(prefers-reduced-motion: reduce)').matches ? 'Reduced' : 'Full',
    ),
    choice('Shake', { Full: 1, Gentle: 0.4, Off: 0 }, (scale) => (cameras.shakeScale = scale)),
    choice('Map', onOff, (isOn) => cameras.showMap(isOn)),
    choice('Sound', onOff, (isOn) => (sound.isOn = isOn)),
  ];
}

/** Named choices that go round. It applies the first at once. */
function choice<Value>(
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
function duckCount(flock: Flock): Setting {
  return {
    name: 'Ducks',
    text: () => String(flock.count),
    canStep: (by) => (by > 0 ? flock.count < breeds.length : flock.count > Math.max(1, flock.people.size)),
    step: (by) => void (flock.size = flock.count + by),
  };
}
