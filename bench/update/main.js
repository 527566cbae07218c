// The cost of a whole `update` on moving players, beside d3-voronoi-map reaching equal areas for their positions.
import { SplitScreen, SplitScreen3D } from 'couchcam';
import { voronoiMapSimulation } from 'd3-voronoi-map';
import { measureGarbage } from '../../test/core/support/garbage.js';
import { rigs, seeded } from '../../test/core/support/paths.js';
import { interleave } from '../support/interleave.js';
import { CHASE, EVERYTHING, FRAMES, height, record, replay, width } from './replay.js';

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

async function withEverything(count) {
  const [usual, all] = [{}, EVERYTHING].map((options) =>
    playThrough(replay(record(count), SplitScreen, options)),
  );
  for (let round = 0; round < 5; round++) for (const warmUp of [usual, all]) warmUp();
  const times = await interleave({ usual, all }, { rounds: 15, framesPerRound: 1 });
  return { name: `${count} players`, value: times.ratio('all', 'usual'), ceiling: 3 };
}

async function withChaseCameras(count) {
  const [usual, chase] = [{ layout: 'grid', merge: true }, CHASE].map((options) =>
    playThrough(replay(record(count, rigs['low chase'].place), SplitScreen3D, options)),
  );
  for (let round = 0; round < 5; round++) for (const warmUp of [usual, chase]) warmUp();
  const times = await interleave({ usual, chase }, { rounds: 15, framesPerRound: 1 });
  return { name: `${count} players`, value: times.ratio('chase', 'usual'), ceiling: 3 };
}

export default async function run() {
  const speeds = [];
  for (const count of [2, 4, 8, 16, 32]) speeds.push(await againstPeer(count));

  const features = [];
  for (const count of [4, 8]) features.push(await withEverything(count));

  const chases = [];
  for (const count of [4, 32]) chases.push(await withChaseCameras(count));

  return [
    { title: 'Times as fast as d3-voronoi-map', rows: speeds },
    { title: 'Cost with every camera feature on, over the default', rows: features },
    { title: 'Cost of chase cameras on spring arms, over a merging grid on one rig', rows: chases },
    {
      title: 'Bytes of garbage in a settled frame, with players moving',
      rows: Object.entries(measureGarbage()).map(([name, value]) => ({ name, value, ceiling: 0 })),
    },
  ];
}
