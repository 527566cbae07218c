import type { Point, Polygon } from 'couchcam';

export const colors = ['#ff6b57', '#3fa7ff', '#ffc93c', '#c58bff', '#4fe0c0'];
export const ink = '#eef2f6';
export const paper = '#141a22';

export interface Player extends Point {
  readonly name: string;
  readonly color: string;
}

export const playersAt = (...places: [number, number][]): Player[] =>
  places.map(([x, y], index) => ({ x, y, name: 'ABCDE'[index], color: colors[index] }));

type Attributes = Record<string, string | number>;

const short = (value: string | number) => (typeof value === 'number' ? +value.toFixed(2) : value);

export function tag(name: string, attributes: Attributes, ...children: (string | string[])[]): string {
  const list = Object.entries(attributes).map(([key, value]) => ` ${key}="${short(value)}"`);
  return `<${name}${list.join('')}>${children.flat().join('')}</${name}>`;
}

export function shape(polygons: readonly Polygon[], style: Attributes = {}): string {
  const outlines = polygons
    .filter((polygon) => polygon.length > 0)
    .map((polygon) => `M${polygon.map(({ x, y }) => `${short(x)} ${short(y)}`).join('L')}Z`);
  return tag('path', { d: outlines.join(''), ...style });
}

export const line = (from: Point, to: Point, style: Attributes = {}) =>
  tag('line', { x1: from.x, y1: from.y, x2: to.x, y2: to.y, stroke: ink, 'stroke-width': 2, ...style });

export const dashed = { 'stroke-dasharray': '5 5' };

export const label = ({ x, y }: Point, text: string, style: Attributes = {}) =>
  tag('text', { x, y: y + 5, fill: ink, 'text-anchor': 'middle', ...style }, text);

export const token = (player: Player) =>
  tag('circle', { cx: player.x, cy: player.y, r: 12, fill: player.color, stroke: paper, 'stroke-width': 2 }) +
  label(player, player.name, { fill: paper, 'font-weight': 700 });

/** A whole picture. It has a ground of its own, so that it reads on a light page and on a dark one. */
export const picture = (width: number, height: number, content: string) =>
  tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${width} ${height}`,
      width,
      height,
      'font-family': 'system-ui, sans-serif',
      'font-size': 14,
    },
    tag('rect', { width, height, fill: paper }),
    content,
  );
