import type { Point } from 'couchcam';
import { type Duck, quackReach, type Wish } from './ducks.js';
import type { Game } from './game.js';
import { angleTo, distance, home, nearest, nest, rocks, stepFrom } from './pond.js';

/** Under a person's pace, so that people make the difference. */
const throttle = 0.88;

/** Ducklings within this distance are fetched on one trip. */
const clutchWidth = 220;

/** Bots share out the lost ducklings, and bring them home. They are slow to see a pike. */
export function botWishes(bots: readonly Duck[], game: Game, seconds: number): Map<Duck, Wish> {
  const { lost, pikes, random } = game;
  const errands = shareOut(
    bots.filter((bot) => bot.train.length === 0),
    lost,
  );
  const wishOf = (bot: Duck): Wish => {
    const closest = nearest(bot, lost);
    const goal = closest && distance(bot, closest) < clutchWidth ? closest : (errands.get(bot) ?? home);
    const isThreatened = pikes.some((pike) => pike.mood === 'aiming' && distance(pike, bot) < quackReach);
    const quack = isThreatened && random() < 2 * seconds;
    if (goal === home && distance(bot, home) < 0.85 * home.radius) return { x: 0, y: 0, quack };
    return { ...stepFrom({ x: 0, y: 0 }, courseTo(bot, goal), throttle), quack };
  };
  return new Map(bots.map((bot) => [bot, wishOf(bot)]));
}

/** The shortest errand is given out first, and takes its whole clutch off the list. */
function shareOut(idle: Duck[], waiting: Point[]): Map<Duck, Point> {
  const errands = new Map<Duck, Point>();
  while (idle.length > 0 && waiting.length > 0) {
    const offers = idle.map((bot) => ({ bot, goal: nearest(bot, waiting)! }));
    const [{ bot, goal }] = offers.sort((a, b) => distance(a.bot, a.goal) - distance(b.bot, b.goal));
    errands.set(bot, goal);
    idle = idle.filter((other) => other !== bot);
    waiting = waiting.filter((other) => distance(other, goal) > clutchWidth);
  }
  return errands;
}

function courseTo(duck: Duck, goal: Point): number {
  const course = angleTo(duck, goal);
  for (const obstacle of [nest, ...rocks]) {
    const range = distance(duck, obstacle);
    if (range > obstacle.radius + 130 || range >= distance(duck, goal)) continue;
    const bearing = angleTo(duck, obstacle);
    const clearance = Math.asin(Math.min(1, (obstacle.radius + duck.radius + 8) / range));
    if (Math.cos(course - bearing) > Math.cos(clearance))
      return bearing + (Math.sin(course - bearing) < 0 ? -clearance : clearance);
  }
  return course;
}
