import type { Point } from 'couchcam';
import { Bot } from '../shared/bots.js';

/** The direction of each patrol from the island's middle, and the seconds from one visit there to the next. */
const routes = [
  { angle: 3.3, period: 8 },
  { angle: 0.3, period: 8 },
  { angle: 2, period: 20 },
];
const [nearest, farthest] = [60, 760];

/**
 * A bot that walks to the island's middle and back, so that there is a split or a merge to see every few seconds. Two
 * of them meet there after 4 seconds, and all three after 12.
 */
export class Patrol extends Bot {
  readonly #route: (typeof routes)[number];
  #time: number;

  constructor(seat: number, time: number) {
    super(seat, farthest);
    this.#route = routes[seat];
    this.#time = time;
  }

  /** Where it should be now. */
  get place(): Point {
    const { angle, period } = this.#route;
    const out = Math.sin((Math.PI * (this.#time - 12)) / period) ** 2;
    const distance = nearest + out * (farthest - nearest);
    return { x: distance * Math.cos(angle), y: distance * Math.sin(angle) };
  }

  override steer(self: Point, _party: readonly Point[], seconds: number): Point {
    this.#time += seconds;
    const [x, y] = [this.place.x - self.x, this.place.y - self.y];
    const slowingDistance = Math.max(100, Math.hypot(x, y));
    return { x: x / slowingDistance, y: y / slowingDistance };
  }
}
