import type { Rect } from 'couchcam';
import { label, picture, type Player, tag } from './svg.js';

export const size = { width: 640, height: 280 };
export const whole: Rect = { x: 0, y: 0, ...size };

/** Some figures have a map of the world on the left, and the screen on the right. */
export const world: Rect = { x: 0, y: 0, width: 260, height: size.height };
export const screen = { width: size.width - world.width, height: size.height };

export const sideBySide = (inWorld: string[], onScreen: string[]) => [
  tag('svg', { ...world }, tag('rect', { ...world, fill: '#202936' }), inWorld),
  tag('g', { transform: `translate(${world.width})` }, onScreen),
  label({ x: 10, y: 16 }, 'World', { 'text-anchor': 'start', opacity: 0.7 }),
  label({ x: world.width + 10, y: 16 }, 'Screen', { 'text-anchor': 'start', opacity: 0.7 }),
];

export interface Figure {
  /** What the reader drags. They stay inside `area`. */
  readonly handles: Player[];
  readonly area: Rect;
  readonly slider?: { name: string; min: number; max: number; step: number; value: number };
  /** Moves time on, and returns SVG and a line on what it shows. */
  draw(seconds: number): { parts: string[]; reading: string };
  /** Plays up to the moment that stands for the figure in plain Markdown. */
  pose?(): void;
}

export const pictureSize = { width: size.width, height: size.height + 32 };

export function drawFigure(figure: Figure, seconds: number): { svg: string; reading: string } {
  const { parts, reading } = figure.draw(seconds);
  const caption = label({ x: size.width / 2, y: size.height + 16 }, reading);
  return { svg: picture(pictureSize.width, pictureSize.height, parts.join('') + caption), reading };
}
