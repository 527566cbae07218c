// Four racers on twisty circuits, each for a minute: how calmly chase cameras merge, and how much road they show.
import { chase, racing } from 'couchcam/presets';
import { measureRace, Race } from '../../test/core/support/races.js';

const SEEDS = [101, 102, 103, 104, 105, 106, 107, 108];

function row(name, options, { is3D = true, secondsAhead = 1 } = {}) {
  const races = SEEDS.map((seed) =>
    measureRace(Object.assign(new Race(seed, 4, { is3D }), { secondsAhead }), options),
  );
  const most = (key) => Math.max(...races.map((race) => race[key]));
  const mean = (key) => races.reduce((sum, race) => sum + race[key], 0) / races.length;
  return {
    name,
    step: most('step'),
    'added turn': most('addedTurn'),
    'changes a minute': mean('changes'),
    merged: mean('merged'),
    road: mean('road'),
    'on a whole screen': mean('soloRoad'),
    value: most('hidden'),
    ceiling: 0,
  };
}

export default function run() {
  const rows = [
    row('Chase cameras in a grid', { ...chase, merge: false }),
    row('Chase cameras that merge', chase),
    row('Chase cameras in Voronoi', { ...chase, layout: 'voronoi' }),
    row(
      'From above, half a second ahead',
      { ...racing, rotationOf: undefined },
      { is3D: false, secondsAhead: 0.5 },
    ),
  ];
  return [{ title: 'Frames in which a racer is hidden', rows }];
}
