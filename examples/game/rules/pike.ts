import type { Point } from 'couchcam';
import type { Duck } from './ducks.js';
import { angleTo, distance, home, keepAfloat, pushOut, stepFrom, turnToward } from './pond.js';

const moods = {
  cruising: { speed: 130, seconds: Infinity },
  aiming: { speed: 190, seconds: 0.6 },
  lunging: { speed: 760, seconds: 0.5 },
  fleeing: { speed: 300, seconds: 2.2 },
};

/** Hunts ducks who swim alone, and gives warning before it strikes. */
export class Pike implements Point {
  x: number;
  y: number;
  mood: keyof typeof moods = 'fleeing';
  #secondsInMood = 0;
  #prey: Duck | undefined;

  constructor(
    place: Point,
    public heading: number,
  ) {
    ({ x: this.x, y: this.y } = place);
  }

  flee(from: Point): void {
    this.heading = angleTo(from, this);
    this.#become('fleeing');
  }

  /** Returns the duck that it catches, if any. */
  hunt(ducks: readonly Duck[], seconds: number): Duck | undefined {
    const hasCompany = (duck: Duck) => ducks.some((other) => other !== duck && distance(duck, other) < 150);
    const exposed = ducks.filter((duck) => duck.secondsUnder <= 0 && !duck.isHome && !hasCompany(duck));
    this.#secondsInMood += seconds;
    const isOver = this.#secondsInMood > moods[this.mood].seconds;

    if (this.mood === 'cruising') {
      this.#prey = exposed.find((duck) => distance(duck, this) < 330);
      if (this.#prey) this.#become('aiming');
      else turnToward(this, angleTo(home, this) + (distance(home, this) > 850 ? 2.1 : 1.2), seconds);
    } else if (this.mood === 'aiming' && this.#prey) {
      const { x, y, velocity } = this.#prey;
      turnToward(this, angleTo(this, { x: x + 0.25 * velocity.x, y: y + 0.25 * velocity.y }), 9 * seconds);
      if (isOver) this.#become(exposed.includes(this.#prey) ? 'lunging' : 'fleeing');
    } else if (isOver) this.#become(this.mood === 'lunging' ? 'fleeing' : 'cruising');

    Object.assign(this, stepFrom(this, this.heading, moods[this.mood].speed * seconds));
    pushOut(this, 70, home);
    keepAfloat(this, 30);

    const jaws = stepFrom(this, this.heading, 45);
    const caught = this.mood === 'lunging' ? exposed.find((duck) => distance(duck, jaws) < 44) : undefined;
    if (caught) this.#become('fleeing');
    return caught;
  }

  #become(mood: Pike['mood']): void {
    this.mood = mood;
    this.#secondsInMood = 0;
  }
}
