import type { Frame, View } from 'couchcam';
import { ink, line, type Player, shape, tag, token } from './svg.js';

export const divider = { width: 3, color: ink };

/** Fields and bushes, which show whether two views are in register. */
const ground = (id: string) =>
  tag(
    'pattern',
    { id, width: 120, height: 120, patternUnits: 'userSpaceOnUse' },
    tag('path', { d: 'M0 0h120v120H0z', fill: '#2b5446' }),
    tag('path', { d: 'M0 0h60v120h60V60H0z', fill: '#31604f' }),
    [
      [22, 34, 9],
      [92, 18, 5],
      [78, 88, 12],
    ].map(([cx, cy, r]) => tag('circle', { cx, cy, r, fill: '#42795f' })),
  );

function drawView(view: View<Player>, players: readonly Player[], id: string): string {
  const { a, b, c, d, e, f } = view.transform;
  const { x, y, width, height } = view.worldBounds;
  const matrix = [a, b, c, d, e, f].map((value) => +value.toFixed(3));
  return (
    tag('clipPath', { id: `${id}-${view.id}` }, shape(view.polygons)) +
    tag(
      'g',
      { 'clip-path': `url(#${id}-${view.id})`, opacity: view.opacity },
      tag('g', { transform: `matrix(${matrix})` }, tag('rect', { x, y, width, height, fill: `url(#${id})` })),
      players.map((player) => token({ ...player, ...view.worldToScreen(player) })),
    )
  );
}

/** A frame as SVG. `id` has to be unique in the page. */
export function drawScreen(frame: Frame<Player>, players: readonly Player[], id: string): string {
  const views = frame.views.map((view) => drawView(view, players, id));
  const spare = frame.spare ? tag('rect', { ...frame.spare, fill: '#2a3442' }) : '';
  const lines = frame.lines.map(({ from, to, color, width, opacity }) =>
    line(from, to, { stroke: color, 'stroke-width': width, 'stroke-linecap': 'round', opacity }),
  );
  return tag('svg', { width: frame.width, height: frame.height }, ground(id), views, spare, lines);
}
