import { SplitScreen, SplitScreen3D } from 'couchcam';
import { seeded } from './paths.js';

export const CHASE_RIG = { distance: 7, height: 3 };
const DEGREES = 180 / Math.PI;
export const shortWay = (degrees) => degrees - 360 * Math.round(degrees / 360);

/** Racers at 25 to 45 metres a second on a twisty circuit, who catch each other up. `scale` turns metres into world units. */
export class Race {
  time = 0;
  /** How far up the road a driver wants to see. */
  secondsAhead = 1;

  constructor(seed, count, { is3D = true, scale = 1 } = {}) {
    const random = seeded(seed);
    Object.assign(this, { is3D, scale, bends: [3, 5, 7].map((lobes) => [lobes, 7 * random()]) });
    this.players = Array.from({ length: count }, (_, k) => ({
      along: -3 * (k >> 1),
      lane: k % 2 ? 1.5 : -1.5,
      phases: [7 * random(), 7 * random(), 7 * random()],
      speed: 35,
    }));
    this.step(0);
  }

  /** The point of the road that is some metres along it, and some to the right of its middle. */
  roadAt(along, aside = 0) {
    const middle = (metres) => {
      const angle = metres / 190;
      const radius = this.bends.reduce(
        (sum, [lobes, phase]) => sum + (150 / lobes ** 1.3) * Math.sin(lobes * angle + phase),
        150,
      );
      return [radius * Math.cos(angle), radius * Math.sin(angle)];
    };
    const [[x, y], [nextX, nextY]] = [middle(along), middle(along + 0.1)];
    const length = Math.hypot(nextX - x, nextY - y);
    const across = this.scale * (x - (aside * (nextY - y)) / length);
    const down = this.scale * (y + (aside * (nextX - x)) / length);
    return this.is3D ? { x: across, y: 0, z: down } : { x: across, y: down };
  }

  step(seconds) {
    this.time += seconds;
    const mean = this.players.reduce((sum, { along }) => sum + along, 0) / this.players.length;
    for (const player of this.players) {
      const wave = (rate, k) => Math.sin(rate * this.time + player.phases[k]);
      player.speed =
        35 +
        7 * Math.sin(0.3 * this.time) +
        2.5 * wave(0.23, 0) +
        1.5 * wave(0.6, 1) +
        0.2 * (mean - player.along);
      player.along += player.speed * seconds;
      const aside = player.lane + 0.8 * wave(0.7, 2);
      const [here, next] = [0, 1].map((ahead) => this.roadAt(player.along + ahead, aside));
      const [dx, dy] = [next.x - here.x, this.is3D ? next.z - here.z : next.y - here.y];
      // A yaw of 0 looks toward -z, and a rotation of 0 has -y at the top of the screen.
      Object.assign(player, here, {
        heading: DEGREES * Math.atan2(this.is3D ? -dx : dx, -dy) + 2 * wave(9, 0),
      });
    }
  }

  /** A split screen with a chase camera for each of some racers. */
  film(options, players = this.players) {
    const common = { width: 1920, height: 1080, players, follow: { turnSmoothing: 0.25 } };
    return this.is3D
      ? new SplitScreen3D({
          ...common,
          rig: CHASE_RIG,
          rigOf: ({ heading }) => ({ yaw: heading }),
          ...options,
        })
      : new SplitScreen({
          ...common,
          zoom: 30 / this.scale,
          rotationOf: ({ heading }) => heading,
          ...options,
        });
  }
}

export const headingOf = ({ camera }) => camera.yaw ?? DEGREES * camera.rotation;

/** Plays a race, and measures what its players see against what a whole screen of their own would show. */
export function measureRace(race, options, seconds = 60) {
  const { players } = race;
  const split = race.film(options);
  const solos = players.map((player) => race.film(options, [player]));
  const found = {
    hidden: 0,
    step: 0,
    bystander: 0,
    addedTurn: 0,
    changes: 0,
    merged: 0,
    road: 0,
    soloRoad: 0,
  };
  const changedAt = new Map();
  for (const name of ['merge', 'split'])
    split.on(name, (event) => {
      found.changes += 60 / seconds;
      for (const player of event.players) changedAt.set(player, race.time);
    });
  const isSeen = (frame, player, point) =>
    frame.viewAt(frame.viewOf(player).worldToScreen(point))?.players.includes(player);
  let before;
  for (let k = 0, part = 1 / (60 * seconds * players.length); k < 60 * seconds; k++) {
    race.step(1 / 60);
    const frame = split.update(1 / 60);
    const now = players.map((player, index) => {
      const view = frame.viewOf(player);
      const solo = solos[index].update(1 / 60);
      const road = race.roadAt(player.along + race.secondsAhead * player.speed, player.lane);
      found.hidden += !isSeen(frame, player, player);
      found.merged += part * (view.players.length > 1);
      found.road += part * !!isSeen(frame, player, road);
      found.soloRoad += part * !!isSeen(solo, player, road);
      const isBystander = view.players.length === 1 && !(race.time - changedAt.get(player) < 4);
      return { ...view.worldToScreen(player), turn: headingOf(view) - headingOf(solo.views[0]), isBystander };
    });
    for (const [index, { x, y, turn, isBystander }] of before ? now.entries() : []) {
      const step = Math.hypot(x - before[index].x, y - before[index].y);
      found.step = Math.max(found.step, step);
      if (isBystander) found.bystander = Math.max(found.bystander, step);
      found.addedTurn = Math.max(found.addedTurn, 60 * Math.abs(shortWay(turn - before[index].turn)));
    }
    before = now;
  }
  return found;
}
