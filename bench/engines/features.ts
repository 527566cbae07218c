// The cost of each feature through each adapter, beside the default layout and one camera.
// A word that starts with a plus picks a feature, as in `+grid`.
import { chase, platformer } from 'couchcam/presets';
import { chosen, runChosen } from './choices.js';
import type { Contest, Engine } from './engine.js';
import { race } from './race.js';

const middleOfWorld = { 2: { x: 3000, y: 3000 }, 3: { x: 0, y: 1, z: 0 } };

/** Options, in the order in which to set them, with a frame after each. */
const featuresIn = (dimensions: Engine['dimensions']): Record<string, object[]> => ({
  grid: [{ layout: 'grid' }],
  strips: [{ layout: 'vertical' }],
  'picture-in-picture': [{ layout: 'picture-in-picture' }],
  'translucent-inset': [{ insets: [{ follow: middleOfWorld[dimensions], opacity: 0.7, cornerRadius: 16 }] }],
  // So slow that it is still under way when the round ends.
  'changing-layout': [{}, { layout: 'grid', transition: 30 }],
  'zoomed-out': [{ smallViewZoomOut: 1 }],
  'coloured-dividers': [{ divider: { farWidth: 12, colorOf: () => '#f80' } }],
  following: [{ follow: { smoothing: 0.2, lookAhead: 0.3 }, radius: 1 }],
  platformer: [platformer],
  'speed-zoom': [{ speedZoomOut: 1 }],
  ...(dimensions === 2
    ? { turned: [{ rotation: 20 }], 'pixel-perfect': [{ pixelPerfect: true }] }
    : {
        orthographic: [{ rig: { distance: 10, height: 6, projection: 'orthographic' } }],
        chase: [{ ...chase, rigOf: ({ position }) => ({ yaw: 3 * position.x }) }],
      }),
});

const usualOptions = (dimensions: Engine['dimensions']): object => ({
  layout: 'voronoi',
  transition: 0,
  insets: [],
  smallViewZoomOut: 0,
  divider: undefined,
  follow: undefined,
  radius: 0,
  merge: false,
  maxZoomOut: undefined,
  speedZoomOut: undefined,
  ...(dimensions === 2
    ? { rotation: 0, pixelPerfect: false }
    : { rig: { distance: 10, height: 6, projection: 'perspective' }, rigOf: undefined }),
});

export default function (words: string[]) {
  async function measure(contest: Contest, count: number, { dimensions }: Engine) {
    const features = featuresIn(dimensions);
    const own = contest.features ?? {};
    const timed = chosen(
      words.map((word) => word.replace(/^\+/, '')),
      [...Object.keys(features), ...Object.keys(own)],
    );
    const { couchcam, oneCamera } = contest.cases;
    const cases = Object.fromEntries(['usual', ...timed].map((name) => [name, couchcam]));
    let turnOff: (() => void) | undefined;
    const prepare = (name: string) => {
      turnOff?.();
      turnOff = own[name]?.();
      for (const [step, options] of (features[name] ?? [{}]).entries()) {
        contest.split.configure({ ...(step === 0 && usualOptions(dimensions)), ...options });
        couchcam();
      }
    };
    const times = await race(contest, { ...cases, oneCamera }, { seconds: 0.2, prepare });
    turnOff?.();
    return Object.keys(cases).map((name) => ({
      name,
      players: count,
      ms: times.milliseconds(name),
      'cost in cameras': times.ratio(name, 'oneCamera'),
      value: times.ratio(name, 'usual'),
    }));
  }
  console.log('value: the cost over that of the default layout, with the same players');
  return runChosen(words, { usual: { sizes: ['small'], counts: ['4'], edges: ['aliased'] }, measure });
}
