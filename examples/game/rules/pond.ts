import type { Point, Rect } from 'couchcam';
import { seededRandom } from '../../shared/random.js';

export interface Disc extends Point {
  readonly radius: number;
}

export const level: Rect = { x: -1800, y: -1250, width: 3600, height: 2500 };
/** The calm water round the nest, which no pike enters. */
export const home: Disc = { x: 0, y: 0, radius: 215 };
export const nest: Disc = { x: 0, y: 0, radius: 74 };

export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
export const angleTo = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

export function nearest<Place extends Point>(from: Point, places: readonly Place[]): Place | undefined {
  return places.reduce(
    (best, place) => (distance(from, place) < distance(from, best) ? place : best),
    places[0],
  );
}

export function stepFrom({ x, y }: Point, angle: number, length: number): Point {
  return { x: x + length * Math.cos(angle), y: y + length * Math.sin(angle) };
}

/** How far the shore is from the nest, in a direction. */
export function shoreAt(angle: number): number {
  const roundedBox =
    (Math.abs(Math.cos(angle) / 1560) ** 3 + Math.abs(Math.sin(angle) / 1040) ** 3) ** (-1 / 3);
  return roundedBox + 45 * Math.sin(5 * angle + 1) + 22 * Math.sin(13 * angle);
}

export const rocks: Disc[] = [];
const random = seededRandom(5);
while (rocks.length < 16) {
  const angle = 2 * Math.PI * random();
  const rock = {
    ...stepFrom(home, angle, 480 + random() * (shoreAt(angle) - 700)),
    radius: rocks.length % 2 ? 30 + 22 * random() : 75 + 25 * random(),
  };
  if (rocks.every((other) => distance(rock, other) > 330)) rocks.push(rock);
}

export function pushOut(body: Point, radius: number, obstacle: Disc): void {
  const least = obstacle.radius + radius;
  if (distance(body, obstacle) < least)
    Object.assign(body, stepFrom(obstacle, angleTo(obstacle, body), least));
}

export function keepAfloat(body: Point, radius: number): void {
  for (const obstacle of [nest, ...rocks]) pushOut(body, radius, obstacle);
  const angle = angleTo(home, body);
  const most = shoreAt(angle) - radius - 12;
  if (distance(home, body) > most) Object.assign(body, stepFrom(home, angle, most));
}

/** Turns a swimmer toward an angle by the shorter way round, by a part of the difference. */
export function turnToward(swimmer: { heading: number }, angle: number, part: number): void {
  const difference = angle - swimmer.heading;
  swimmer.heading += Math.atan2(Math.sin(difference), Math.cos(difference)) * Math.min(1, part);
}
