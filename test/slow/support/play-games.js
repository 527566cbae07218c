import { createHash } from 'node:crypto';
import { wildGame } from '../../core/support/soak.js';

const pick = (object, keys) => keys.split(' ').map((key) => object?.[key]);
const point = (each) => pick(each, 'x y z');
const rect = (each) => pick(each, 'x y width height');

const describeView = (view) => [
  pick(view, 'id players rectangular overlay opacity'),
  [view.box, view.worldBounds].map(rect),
  view.polygons.map((polygon) => polygon.map(point)),
  pick(view.transform, 'a b c d e f'),
  pick(view.camera, 'x y zoom rotation scale projection'),
  pick(view.camera, 'position right up forward shift').map(point),
];
const describeLine = (line) => [
  pick(line, 'width color opacity strength players'),
  point(line.from),
  point(line.to),
];

/** Plays a game that does anything, and returns a digest of every frame. */
export function play(seed, options) {
  const game = wildGame(seed, options);
  const hash = createHash('sha1');
  for (let tick = 0; tick < 300; tick++) {
    const { views, lines, dividers, spare } = game.step(1 / 30);
    hash.update(
      JSON.stringify([views.map(describeView), [...lines, ...dividers].map(describeLine), rect(spare)]),
    );
  }
  return hash.digest('hex');
}
