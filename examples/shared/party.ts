import type { Point } from 'couchcam';
import { Bot } from './bots.js';
import { steering } from './input.js';

export interface Member extends Point {
  readonly name: string;
  /** A CSS colour that three.js also reads. */
  readonly color: string;
  readonly velocity: Point;
  /** Radians from the x axis toward the y axis. */
  heading: number;
  /** Steers until someone touches the controls of this seat. */
  bot: Bot | undefined;
}

const goldenAngle = 137.5;
const secondsToGetUpSpeed = 0.12;

/** People and bots who walk on a disc round the origin. */
export class Party {
  readonly members: Member[] = [];
  /** Whether bots move. */
  wander = true;
  readonly worldRadius: number;
  /** World units a second. */
  speed: number;

  constructor({ worldRadius, speed }: { worldRadius: number; speed: number }) {
    this.worldRadius = worldRadius;
    this.speed = speed;
  }

  /** Adds or drops members at the end. Newcomers arrive near the origin. */
  resize(count: number): void {
    this.members.splice(count);
    for (let seat = this.members.length; seat < count; seat++) {
      const angle = Math.PI + (seat * goldenAngle * Math.PI) / 180;
      const distance = 0.2 * this.speed * Math.sqrt(seat + 1);
      this.members.push({
        name: String(seat + 1),
        color: `hsl(${Math.round(8 + seat * (360 - goldenAngle)) % 360}, 85%, 60%)`,
        x: distance * Math.cos(angle),
        y: distance * Math.sin(angle),
        velocity: { x: 0, y: 0 },
        heading: angle,
        bot: new Bot(seat + 1, Math.min(this.worldRadius, 3.5 * this.speed)),
      });
    }
  }

  /** `orient` turns a direction on the controls into one in the world, for cameras that are turned or y-up. */
  step(seconds: number, orient = (direction: Point, _member: Member): Point => direction): void {
    for (const [seat, member] of this.members.entries()) {
      const input = steering(seat);
      if (input.x !== 0 || input.y !== 0) member.bot = undefined;
      const wish =
        member.bot && this.wander ? member.bot.steer(member, this.members, seconds) : orient(input, member);
      this.#move(member, wish, seconds);
    }
  }

  #move(member: Member, wish: Point, seconds: number): void {
    const { velocity } = member;
    const grip = 1 - Math.exp(-seconds / secondsToGetUpSpeed);
    velocity.x += (wish.x * this.speed - velocity.x) * grip;
    velocity.y += (wish.y * this.speed - velocity.y) * grip;
    if (wish.x !== 0 || wish.y !== 0) member.heading = Math.atan2(velocity.y, velocity.x);
    const x = member.x + velocity.x * seconds;
    const y = member.y + velocity.y * seconds;
    const overshoot = Math.max(1, Math.hypot(x, y) / this.worldRadius);
    member.x = x / overshoot;
    member.y = y / overshoot;
  }
}
