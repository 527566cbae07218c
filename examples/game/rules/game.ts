import type { Point } from 'couchcam';
import { seededRandom } from '../../shared/random.js';
import { type Duck, Duckling, quackReach, type Wish } from './ducks.js';
import { Pike } from './pike.js';
import { angleTo, distance, home, keepAfloat, pushOut, shoreAt, stepFrom } from './pond.js';

export interface GameEvent {
  readonly kind: 'found' | 'rescued' | 'quack' | 'warning' | 'bite' | 'respawn' | 'brood' | 'won' | 'lost';
  readonly at: Point;
  readonly duck?: Duck;
}

export const broodCount = 4;
export const secondsOfDaylight = 90;
const ducklingsInClutch = 3;

/** One day on the pond. Each brood is strewn far and wide, and ends when it and every duck are at the nest. */
export class Game {
  ducklings: Duckling[] = [];
  readonly pikes: Pike[] = [];
  /** What has happened since the page last emptied this. */
  readonly events: GameEvent[] = [];
  phase: 'searching' | 'gathering' | 'cheering' | 'won' | 'lost' = 'searching';
  brood = 0;
  seconds = 0;
  readonly random: () => number;
  #secondsOfCheer = 0;
  readonly #seenToday = new Set<Duck>();

  /** Ducks may come and go from the list at any time. */
  constructor(
    readonly ducks: readonly Duck[],
    seed: number,
  ) {
    this.random = seededRandom(seed);
    for (const duck of ducks) this.welcome(duck);
    this.#hatch();
  }

  get isOver(): boolean {
    return this.phase === 'won' || this.phase === 'lost';
  }

  get lost(): Duckling[] {
    return this.ducklings.filter(({ state }) => state === 'lost');
  }

  step(wishOf: (duck: Duck) => Wish, seconds: number): void {
    if (this.isOver) return;
    this.seconds += seconds;
    for (const duck of this.ducks) this.#stepDuck(duck, wishOf(duck), seconds);
    for (const pike of this.pikes) this.#stepPike(pike, seconds);
    for (const duckling of this.ducklings) {
      if (duckling.state === 'safe') duckling.approach(duckling.spot, 0, seconds);
      if (duckling.state === 'lost')
        duckling.approach(stepFrom(duckling.spot, duckling.heading + 0.5, 16), 2, seconds / 3);
    }
    this.#judge(seconds);
  }

  /** A duck who comes back on the same day keeps their score. */
  welcome(duck: Duck): void {
    if (!this.#seenToday.has(duck)) duck.rescued = 0;
    this.#seenToday.add(duck);
    Object.assign(duck, { train: [], secondsUnder: 0, secondsToQuack: 0 });
    this.#respawn(duck);
  }

  /** The ducklings of a duck who is bitten, or who leaves, are lost again. */
  scatter(duck: Duck): void {
    for (const duckling of duck.train.splice(0)) {
      duckling.state = 'lost';
      duckling.spot = stepFrom(duckling, 2 * Math.PI * this.random(), 60);
      keepAfloat(duckling.spot, 30);
    }
  }

  #stepDuck(duck: Duck, wish: Wish, seconds: number): void {
    if (duck.secondsUnder > 0) {
      duck.secondsUnder -= seconds;
      if (duck.secondsUnder <= 0) this.#respawn(duck);
      return;
    }
    if (wish.quack && duck.secondsToQuack <= 0) {
      duck.dash();
      for (const pike of this.pikes) if (distance(pike, duck) < quackReach) pike.flee(duck);
      this.#tell('quack', duck, duck);
    }
    for (const other of this.ducks) if (other !== duck) pushOut(duck, duck.radius, other);
    duck.swim(wish, seconds);
    for (const duckling of this.lost) {
      if (distance(duck, duckling) > 85) continue;
      duckling.state = 'following';
      duck.train.push(duckling);
      this.#tell('found', duckling, duck);
    }
    if (duck.isHome) for (const duckling of duck.train.splice(0)) this.#rescue(duckling, duck);
  }

  #stepPike(pike: Pike, seconds: number): void {
    const wasCruising = pike.mood === 'cruising';
    const caught = pike.hunt(this.ducks, seconds);
    if (wasCruising && pike.mood === 'aiming') this.#tell('warning', pike);
    if (!caught) return;
    caught.secondsUnder = 1.2;
    this.scatter(caught);
    this.#tell('bite', caught, caught);
  }

  #rescue(duckling: Duckling, duck: Duck): void {
    // A sunflower's spiral packs any number of them evenly.
    const place = this.ducklings.filter(({ state }) => state === 'safe').length;
    duckling.spot = stepFrom(home, 2.4 * place, 50 * Math.sqrt((place + 0.5) / this.ducklings.length));
    duckling.state = 'safe';
    duck.rescued++;
    this.#tell('rescued', duckling, duck);
  }

  #respawn(duck: Duck): void {
    duck.placeAtNest();
    this.#tell('respawn', duck, duck);
  }

  #judge(seconds: number): void {
    if (this.phase === 'searching' && this.ducklings.every(({ state }) => state === 'safe'))
      this.phase = 'gathering';
    if (this.phase === 'gathering' && this.ducks.every((duck) => duck.isHome)) {
      this.phase = this.brood === broodCount ? 'won' : 'cheering';
      this.#secondsOfCheer = 1.6;
      this.#tell(this.phase === 'won' ? 'won' : 'brood', home);
    } else if (this.seconds >= secondsOfDaylight) {
      this.phase = 'lost';
      this.#tell('lost', home);
    } else if (this.phase === 'cheering' && (this.#secondsOfCheer -= seconds) <= 0) this.#hatch();
  }

  #hatch(): void {
    const clutches = this.ducks.length + Math.ceil((this.brood * this.ducks.length) / 3);
    const firstAngle = angleTo(home, this.ducks[0]) + 0.6 * this.random();
    this.ducklings = [];
    for (let clutch = 0; clutch < clutches; clutch++) {
      const angle = firstAngle + (2 * Math.PI * (clutch + 0.25 * this.random())) / clutches;
      const middle = stepFrom(home, angle, Math.min(shoreAt(angle) - 130, 860 + 200 * this.brood));
      for (let egg = 0; egg < ducklingsInClutch; egg++) {
        const spot = stepFrom(middle, angle + 2.1 * egg, 36);
        keepAfloat(spot, 30);
        this.ducklings.push(new Duckling(spot, 2 * Math.PI * this.random()));
      }
    }
    for (let count = Math.ceil(this.ducks.length / 3); count > 0; count--) {
      const angle = 2 * Math.PI * this.random();
      this.pikes.push(new Pike(stepFrom(home, angle, 800), angle + 2));
    }
    this.brood++;
    this.phase = 'searching';
  }

  #tell(kind: GameEvent['kind'], { x, y }: Point, duck?: Duck): void {
    this.events.push({ kind, at: { x, y }, duck });
  }
}
