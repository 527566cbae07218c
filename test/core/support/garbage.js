// Counts the bytes that updates allocate. The counts mean something only in bundled code, in a process of its own.
import { getHeapStatistics } from 'node:v8';
import { SplitScreen, SplitScreen3D } from 'couchcam';
import { CHASE, EVERYTHING, FRAMES, record, replay } from '../../../bench/update/replay.js';
import { rigs } from './paths.js';

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median over short stretches, most of which have no merge or split, and no collection. */
export function garbage(play) {
  // Code boxes numbers until it is compiled, and other cases may have sent it back to be compiled again.
  for (let frame = 0; frame < 6 * FRAMES; frame++) play();
  const used = (frames) => {
    const before = getHeapStatistics().used_heap_size;
    for (let frame = 0; frame < frames; frame++) play();
    return getHeapStatistics().used_heap_size - before;
  };
  const overhead = median(Array.from({ length: 99 }, () => used(0)));
  return Math.max(0, median(Array.from({ length: 361 }, () => used(10))) - overhead) / 10;
}

/** Bytes of garbage in a frame with moving players, by case. */
export function measureGarbage() {
  const { rig, place } = rigs['low chase'];
  const cases = [
    ...[1, 2, 4, 8].map((count) => [`Voronoi, ${count}`, replay(record(count), SplitScreen)]),
    ['every camera feature, 4', replay(record(4), SplitScreen, EVERYTHING)],
    ['3D Voronoi, 4', replay(record(4, place), SplitScreen3D, { rig })],
    ['chase cameras with walls, 4', replay(record(4, place), SplitScreen3D, CHASE)],
    [
      'platformer, 4',
      replay(record(4), SplitScreen, { follow: { grounded: 'auto', lock: { x: 0 } }, speedZoomOut: 2 }),
    ],
    ['grid, 4', replay(record(4), SplitScreen, { layout: 'grid' })],
    ['grid with merging, 4', replay(record(4), SplitScreen, { layout: 'grid', merge: true })],
    ['picture-in-picture, 4', replay(record(4), SplitScreen, { layout: 'picture-in-picture' })],
  ];
  for (const [, play] of cases) for (let frame = 0; frame < 2 * FRAMES; frame++) play();
  const found = Object.fromEntries(cases.map(([name, play]) => [name, garbage(play)]));
  // Code that has read points of many shapes boxes their numbers, so it must not be the code that reads players.
  const split = new SplitScreen({ width: 640, height: 360 });
  for (let k = 0; k < 99; k++) split.shake({ at: { [`field${k % 9}`]: k, x: k / 7, y: 0.5 } });
  return { ...found, 'after shakes at things of many kinds, 4': garbage(replay(record(4), SplitScreen)) };
}
