import type { Point } from 'couchcam';
import { seededRandom } from './random.js';

/** Roams and visits others by turns, so that the screen keeps splitting and merging. */
export class Bot {
  readonly #random: () => number;
  readonly #range: number;
  #goal: Point = { x: 0, y: 0 };
  #visiting = true;
  #secondsLeft: number;

  /** It roams up to `range` from the origin. */
  constructor(seed: number, range: number) {
    this.#random = seededRandom(seed);
    this.#range = range;
    this.#secondsLeft = 0.5 + 2 * this.#random();
  }

  /** As `steering` gives for a person. */
  steer(self: Point, party: readonly Point[], seconds: number): Point {
    this.#secondsLeft -= seconds;
    if (this.#secondsLeft <= 0) this.#chooseGoal(self, party);
    const x = this.#goal.x - self.x;
    const y = this.#goal.y - self.y;
    const distance = Math.hypot(x, y);
    const personalSpace = this.#range / 10;
    // Lingering for long would leave nothing to watch.
    if (distance < 1.2 * personalSpace)
      this.#secondsLeft = Math.min(this.#secondsLeft, this.#visiting ? 2 : 0.5);
    const throttle = Math.min(0.75, distance / personalSpace - 1);
    return throttle > 0 ? { x: (x / distance) * throttle, y: (y / distance) * throttle } : { x: 0, y: 0 };
  }

  #chooseGoal(self: Point, party: readonly Point[]): void {
    const others = party.filter((other) => other !== self);
    this.#visiting = !this.#visiting && others.length > 0 && this.#random() < 0.6;
    if (this.#visiting) {
      this.#goal = others[Math.floor(this.#random() * others.length)];
      this.#secondsLeft = 6 + 4 * this.#random();
    } else {
      const angle = 2 * Math.PI * this.#random();
      const distance = this.#range * (0.5 + 0.5 * this.#random());
      this.#goal = { x: distance * Math.cos(angle), y: distance * Math.sin(angle) };
      this.#secondsLeft = 6 + 4 * this.#random();
    }
  }
}
