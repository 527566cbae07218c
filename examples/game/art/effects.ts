import { type Point, sees, type View } from 'couchcam';
import { seededRandom } from '../../shared/random.js';
import { breeds, type Duck, quackReach } from '../rules/ducks.js';
import type { GameEvent } from '../rules/game.js';
import { stepFrom } from '../rules/pond.js';
import { at, type Context, cream, oval, ring, yellow } from './paint.js';

interface Effect extends Point {
  /** How far it spreads. */
  readonly radius: number;
  readonly color: string;
  readonly seconds: number;
  readonly angle: number;
  age: number;
}

/** Ripples on the water, and feathers and confetti above it. */
export class Effects {
  #ripples: Effect[] = [];
  #flakes: Effect[] = [];
  #secondsToWake = 0;
  readonly #random = seededRandom(3);

  show({ kind, at: place, duck }: GameEvent): void {
    const color = duck?.color ?? cream;
    if (kind === 'found' || kind === 'rescued') this.#burst(place, 6, 60, [yellow, cream]);
    if (kind === 'quack')
      for (const radius of [quackReach, 0.7 * quackReach]) this.#ripple(place, radius, color, 0.5);
    if (kind === 'respawn') this.#ripple(place, 110, color, 0.7);
    if (kind === 'bite') this.#burst(place, 26, 170, [color, cream]);
    if (kind === 'bite') for (const radius of [180, 120, 60]) this.#ripple(place, radius, cream, 1.1);
    if (kind === 'brood' || kind === 'won')
      this.#burst(
        place,
        70,
        420,
        breeds.map((breed) => breed.color),
      );
  }

  step(ducks: readonly Duck[], seconds: number): void {
    this.#ripples = this.#ripples.filter((effect) => (effect.age += seconds) < effect.seconds);
    this.#flakes = this.#flakes.filter((effect) => (effect.age += seconds) < effect.seconds);
    this.#secondsToWake -= seconds;
    if (this.#secondsToWake > 0) return;
    this.#secondsToWake = 0.11;
    for (const duck of ducks)
      if (duck.secondsUnder <= 0 && Math.hypot(duck.velocity.x, duck.velocity.y) > 80)
        this.#ripple(duck, 50, '#ffffff70', 0.8);
  }

  drawRipples(context: Context, view: View<unknown>): void {
    for (const ripple of this.#ripples) {
      const left = 1 - ripple.age / ripple.seconds;
      if (sees(view, ripple))
        ring(context, ripple, ripple.radius * (1 - 0.7 * left ** 2), 6 * left, ripple.color);
    }
  }

  drawFlakes(context: Context, view: View<unknown>): void {
    for (const flake of this.#flakes) {
      const left = 1 - flake.age / flake.seconds;
      const place = stepFrom(flake, flake.angle, flake.radius * (1 - left ** 3));
      if (sees(view, place, 10))
        at(context, place, flake.angle + 7 * left, Math.min(1, 3 * left), () =>
          oval(context, 0, 0, 9, 4, flake.color),
        );
    }
  }

  #ripple({ x, y }: Point, radius: number, color: string, seconds: number): void {
    this.#ripples.push({ x, y, radius, color, seconds, angle: 0, age: 0 });
  }

  #burst({ x, y }: Point, count: number, reach: number, colors: string[]): void {
    for (let k = 0; k < count; k++) {
      const radius = reach * (0.35 + 0.65 * this.#random());
      const angle = 2 * Math.PI * this.#random();
      this.#flakes.push({
        x,
        y,
        radius,
        angle,
        color: colors[k % colors.length],
        seconds: 0.5 + reach / 400,
        age: 0,
      });
    }
  }
}
