import type { Point } from 'couchcam';
import { seededRandom } from '../shared/random.js';
import type { Seat } from '../shared/seats.js';
import { checkpoints, isSolid } from './level.js';

export const halfSize = 16;
const runSpeed = 280;
const jumpSpeed = 760;
const gravity = 2000;

/** A square that runs and jumps. It knows nothing of cameras. */
export class Hero {
  readonly seat: Seat;
  x = 0;
  y = 0;
  /** Where it was before the last tick. */
  before: Point = { x: 0, y: 0 };
  /** Between the two: where it is drawn, and what the camera follows. */
  drawn: Point = { x: 0, y: 0 };
  velocity: Point = { x: 0, y: 0 };
  facing = 1;
  isOnFloor = true;
  isDead = false;
  checkpoint = checkpoints[0];
  readonly #random: () => number;
  #botRest = 0;

  constructor(seat: Seat) {
    this.seat = seat;
    this.#random = seededRandom(seat.index + 1);
    this.respawn();
  }

  respawn(): void {
    this.x = this.checkpoint.x + 40 * this.seat.index;
    this.y = this.checkpoint.y - halfSize;
    this.before = { x: this.x, y: this.y };
    this.velocity = { x: 0, y: 0 };
    this.isDead = false;
  }

  step(seconds: number): void {
    const { velocity } = this;
    const controls = this.seat.read();
    const { run, jump } = controls
      ? { run: Math.round(controls.move.x), jump: controls.button || controls.move.y < -0.6 }
      : this.#think(seconds);
    this.facing = run || this.facing;
    velocity.x += (run * runSpeed - velocity.x) * 15 * seconds;
    velocity.y = jump && this.isOnFloor ? -jumpSpeed : velocity.y + gravity * seconds;
    if (!this.#move(velocity.x * seconds, 0)) velocity.x = 0;
    this.isOnFloor = !this.#move(0, velocity.y * seconds);
    if (this.isOnFloor) {
      this.y = Math.round(this.y);
      velocity.y = 0;
    }
    this.checkpoint =
      checkpoints.findLast(({ x }) => x <= this.x && x > this.checkpoint.x) ?? this.checkpoint;
  }

  /** Goes a unit at a time, and says whether it got all the way. */
  #move(x: number, y: number): boolean {
    const steps = Math.ceil(Math.hypot(x, y));
    for (let step = 0; step < steps; step++) {
      const [nextX, nextY] = [this.x + x / steps, this.y + y / steps];
      if (isSolid(nextX - halfSize, nextY + halfSize) || isSolid(nextX + halfSize, nextY + halfSize))
        return false;
      [this.x, this.y] = [nextX, nextY];
    }
    return true;
  }

  /** A bot runs to the right, and jumps at walls and pits. Now and then it rests, or jumps too soon. */
  #think(seconds: number): { run: number; jump: boolean } {
    this.#botRest -= seconds;
    if (this.isOnFloor && this.#botRest < 0 && this.#random() < 0.5 * seconds)
      this.#botRest = 2.5 * this.#random();
    if (this.#botRest > 0) return { run: 0, jump: false };
    const needsToJump = isSolid(this.x + 60, this.y) || !isSolid(this.x + 10, this.y + 300);
    return { run: 1, jump: needsToJump || this.#random() < 0.5 * seconds };
  }
}
