import type { Point } from 'couchcam';
import { angleTo, distance, home, keepAfloat, stepFrom, turnToward } from './pond.js';

/** What a person or a bot asks of a duck. The length of `x` and `y` is at most 1. */
export interface Wish extends Point {
  readonly quack: boolean;
}

export const breeds = [
  { name: 'Coral', color: '#ff6b57' },
  { name: 'Snow', color: '#f6f4ec' },
  { name: 'Plum', color: '#bd8aff' },
  { name: 'Lime', color: '#a9e34b' },
  { name: 'Rose', color: '#ff9ccd' },
  { name: 'Amber', color: '#ffa733' },
  { name: 'Sky', color: '#9adcff' },
  { name: 'Cocoa', color: '#c99670' },
];

const swimSpeed = 340;
const dashSpeed = 820;
export const secondsBetweenQuacks = 1.2;
/** Pike this near to a quack take fright. */
export const quackReach = 230;

export class Duck implements Point {
  x = 0;
  y = 0;
  heading = 0;
  readonly radius = 26;
  readonly velocity = { x: 0, y: 0 };
  readonly name: string;
  readonly color: string;
  /** The ducklings who follow, nearest first. */
  train: Duckling[] = [];
  rescued = 0;
  secondsToQuack = 0;
  /** Over 0 while a pike has it under water. */
  secondsUnder = 0;

  constructor(readonly seat: number) {
    ({ name: this.name, color: this.color } = breeds[seat]);
  }

  get isHome(): boolean {
    return this.secondsUnder <= 0 && distance(this, home) < home.radius;
  }

  placeAtNest(): void {
    // The first four seats take the diagonals, and the rest go between them.
    this.heading = (Math.PI / 4) * [5, 1, 7, 3, 4, 0, 6, 2][this.seat];
    Object.assign(this, stepFrom(home, this.heading, 125));
    this.velocity.x = this.velocity.y = 0;
  }

  dash(): void {
    this.secondsToQuack = secondsBetweenQuacks;
    Object.assign(this.velocity, stepFrom({ x: 0, y: 0 }, this.heading, dashSpeed));
  }

  swim(wish: Point, seconds: number): void {
    const { velocity } = this;
    const grip = 1 - Math.exp(-4.5 * seconds);
    velocity.x += (wish.x * swimSpeed - velocity.x) * grip;
    velocity.y += (wish.y * swimSpeed - velocity.y) * grip;
    if (wish.x !== 0 || wish.y !== 0) turnToward(this, Math.atan2(wish.y, wish.x), 11 * seconds);
    this.x += velocity.x * seconds;
    this.y += velocity.y * seconds;
    this.secondsToQuack -= seconds;
    keepAfloat(this, this.radius);
    for (const [place, duckling] of this.train.entries())
      duckling.approach(this.train[place - 1] ?? this, place === 0 ? 60 : 38, seconds);
  }
}

export class Duckling implements Point {
  x: number;
  y: number;
  state: 'lost' | 'following' | 'safe' = 'lost';
  /** Where it waits while lost, or sits once safe. */
  spot: Point;

  constructor(
    spot: Point,
    public heading: number,
  ) {
    ({ x: this.x, y: this.y } = this.spot = spot);
  }

  approach(target: Point, gap: number, seconds: number): void {
    const way = distance(this, target) - gap;
    if (way <= 0) return;
    const angle = angleTo(this, target);
    turnToward(this, angle, 12 * seconds);
    const quickness = this.state === 'following' ? 26 : 5;
    Object.assign(this, stepFrom(this, angle, way * (1 - Math.exp(-quickness * seconds))));
  }
}
