// The cost of a whole `update` on moving players, beside d3-voronoi-map reaching equal areas for their positions.
import { getHeapStatistics } from 'node:v8';
import { SplitScreen, SplitScreen3D } from 'couchcam';
import { voronoiMapSimulation } from 'd3-voronoi-map';
import { rigs, seeded } from '../../test/core/support/paths.js';
import { interleave, median } from '../support/interleave.js';
import { FRAMES, height, record, replay, width } from './replay.js';

/** The peer is slow, so it gets one frame in this many. */
const STRIDE = 60;

const playThrough = (play) => () => {
  for (let frame = 0; frame < FRAMES; frame++) play();
};

/** With its default tolerance, of 1% of the screen, from the players' positions shrunk to fit. */
function equalAreas(points) {
  const middle = (axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  const [x, y] = [middle('x'), middle('y')];
  const spread =
    Math.max(...points.flatMap((p) => [Math.abs(p.x - x) / width, Math.abs(p.y - y) / height])) / 0.45;
  const simulation = voronoiMapSimulation(points)
    .weight(() => 1)
    .clip([
      [0, 0],
      [0, height],
      [width, height],
      [width, 0],
    ])
    .prng(seeded(1))
    .initialPosition((p) => [width / 2 + (p.x - x) / spread, height / 2 + (p.y - y) / spread])
    .stop();
  while (!simulation.state().ended) simulation.tick();
}

async function againstPeer(count) {
  const recording = record(count);
  const peer = () => {
    for (let frame = 0; frame < FRAMES; frame += STRIDE) equalAreas(recording[frame]);
  };
  const ours = playThrough(replay(recording, SplitScreen));
  for (let round = 0; round < 5; round++) for (const warmUp of [peer, ours]) warmUp();
  const times = await interleave({ peer, ours }, { rounds: 7, framesPerRound: 1 });
  return {
    name: `${count} players`,
    'update µs': (1000 * times.milliseconds('ours')) / FRAMES,
    'peer µs': (1000 * times.milliseconds('peer') * STRIDE) / FRAMES,
    value: times.ratio('peer', 'ours') * STRIDE,
    ...(count >= 4 && count <= 16 && { floor: 15 }),
  };
}

const EVERYTHING = {
  follow: { smoothing: 0.2, lookAhead: 0.3, deadZone: { x: 60, y: 40 }, offset: { y: -30 } },
  radius: 24,
  maxZoomOut: 1.3,
  smallViewZoomOut: 0.3,
  canMerge: (a, b) => a.z === b.z,
  keepInFrame: [{ x: 300, y: 200 }],
  bounds: { x: -2000, y: -2000, width: 4000, height: 4000 },
  rotation: 10,
  pixelPerfect: true,
  divider: { farWidth: 12, colorOf: (player) => (player.x > 0 ? '#f00' : '#00f') },
};

async function withEverything(count) {
  const [usual, all] = [{}, EVERYTHING].map((options) =>
    playThrough(replay(record(count), SplitScreen, options)),
  );
  for (let round = 0; round < 5; round++) for (const warmUp of [usual, all]) warmUp();
  const times = await interleave({ usual, all }, { rounds: 15, framesPerRound: 1 });
  return { name: `${count} players`, value: times.ratio('all', 'usual'), ceiling: 3 };
}

/** Bytes a frame: the median over short stretches, most of which have no merge or split, and no collection. */
function garbage(play) {
  // Other cases may have sent shared code back to be compiled again, and it boxes numbers until it is.
  for (let round = 0; round < 10; round++) playThrough(play)();
  const used = (frames) => {
    const before = getHeapStatistics().used_heap_size;
    for (let frame = 0; frame < frames; frame++) play();
    return getHeapStatistics().used_heap_size - before;
  };
  const overhead = median(Array.from({ length: 99 }, () => used(0)));
  return Math.max(0, median(Array.from({ length: 361 }, () => used(10))) - overhead) / 10;
}

export default async function run() {
  const speeds = [];
  for (const count of [2, 4, 8, 16, 32]) speeds.push(await againstPeer(count));

  const features = [];
  for (const count of [4, 8]) features.push(await withEverything(count));

  const { rig, place } = rigs['low chase'];
  const cases = [
    ...[1, 2, 4, 8, 16, 32].map((count) => [`Voronoi, ${count}`, replay(record(count), SplitScreen)]),
    ['every camera feature, 4', replay(record(4), SplitScreen, EVERYTHING)],
    ['3D Voronoi, 4', replay(record(4, place), SplitScreen3D, { rig })],
    ['grid, 4', replay(record(4), SplitScreen, { layout: 'grid' })],
    ['grid with merging, 4', replay(record(4), SplitScreen, { layout: 'grid', merge: true })],
    ['picture-in-picture, 4', replay(record(4), SplitScreen, { layout: 'picture-in-picture' })],
  ];
  for (const [, play] of cases) for (let round = 0; round < 5; round++) playThrough(play)();
  return [
    { title: 'Times as fast as d3-voronoi-map', rows: speeds },
    { title: 'Cost with every camera feature on, over the default', rows: features },
    {
      title: 'Bytes of garbage in a settled frame, with players moving',
      rows: cases.map(([name, play]) => ({ name, value: garbage(play), ceiling: 100 })),
    },
  ];
}
