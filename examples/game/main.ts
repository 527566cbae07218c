import { loop } from '../shared/loop.js';
import { Effects } from './art/effects.js';
import { drawMap, drawPond } from './art/world.js';
import { showBanner } from './banner.js';
import { Cameras } from './cameras.js';
import { type Control, readControls } from './controls.js';
import { Flock } from './flock.js';
import { Hud } from './hud.js';
import { Menu } from './menu.js';
import { botWishes } from './rules/bot.js';
import { broodCount, Game, type GameEvent, secondsOfDaylight } from './rules/game.js';
import { home } from './rules/pond.js';
import { createSettings } from './settings.js';
import { Sound } from './sound.js';

const context = document.querySelector('canvas')!.getContext('2d')!;
const flock = new Flock();
const hud = new Hud();
const sound = new Sound();
flock.settle();
let day = 1;
let game = new Game(flock.ducks, day);
let effects = new Effects();
/** Whether no person has played in this day. */
let isBotsDay = true;
let secondsSinceEnd = 0;

const cameras = new Cameras(context, flock.ducks, (context, view) => {
  if (view.follows === home) drawMap(context, game);
  else drawPond(context, view, game, effects);
});
const { split } = cameras;
const menu = new Menu(createSettings(cameras, flock, hud, sound), restart);

function restart(): void {
  game = new Game(flock.ducks, ++day);
  effects = new Effects();
  isBotsDay = flock.people.size === 0;
  secondsSinceEnd = 0;
  for (const duck of flock.people.keys()) hud.greet(duck);
  menu.close();
}

/** The first person to come gets a whole day. Friends, and those who come back, join the one that is under way. */
function seatPeople(controls: readonly Control[]): void {
  for (const duck of flock.seatPeople(controls)) hud.greet(duck);
  if (isBotsDay && flock.people.size > 0) restart();
}

function settleFlock(): void {
  const { joined, left } = flock.settle();
  for (const duck of joined) {
    game.welcome(duck);
    split.addPlayer(duck);
  }
  for (const duck of left) {
    game.scatter(duck);
    split.removePlayer(duck);
  }
  cameras.favour(flock.people.keys());
}

function play(seconds: number): void {
  const wishes = new Map([...botWishes(flock.bots, game, seconds), ...flock.people]);
  const peepsBefore = Math.floor(3 * game.seconds);
  // Short steps keep a lunge from passing through a duck on a slow machine.
  const steps = Math.ceil(seconds / 0.02);
  for (let step = 0; step < steps; step++) game.step((duck) => wishes.get(duck)!, seconds / steps);
  effects.step(game.isOver ? [] : game.ducks, seconds);
  const peeps = Math.floor(3 * game.seconds);
  const caller = game.ducklings[(peeps * 5) % game.ducklings.length];
  if (peeps > peepsBefore && caller.state === 'lost') sound.play(split.frame, 'peep', caller);
}

function react(event: GameEvent): void {
  effects.show(event);
  sound.play(split.frame, event.kind, event.at);
  cameras.react(event);
}

/** Leaves a moment for the confetti. Bots left to themselves start another day. */
function endDay(seconds: number): void {
  secondsSinceEnd += seconds;
  if (secondsSinceEnd < 1.5 || menu.isOpen) return;
  if (flock.people.size === 0) return restart();
  const spare = Math.ceil(secondsOfDaylight - game.seconds);
  if (game.phase === 'won')
    menu.end('Home by dusk!', `Every duckling is asleep, with ${spare} s of daylight to spare.`, game.ducks);
  else
    menu.end(
      'Night has fallen',
      `The sun set on brood ${game.brood} of ${broodCount}. Spread out to search, and all come back to the nest.`,
      game.ducks,
    );
}

loop((seconds) => {
  const controls = readControls();
  const wasPaused = menu.isOpen;
  menu.steer(controls, seconds);
  if (!wasPaused) seatPeople(controls);
  settleFlock();
  if (!wasPaused) play(seconds);
  if (game.isOver) endDay(seconds);
  for (const event of game.events.splice(0)) react(event);

  const frame = split.render(seconds);
  context.save();
  context.scale(split.pixelRatio, split.pixelRatio);
  hud.draw(context, frame, game, flock, seconds);
  context.restore();
  showBanner(game);
});

// For the console, and for tests.
Object.assign(window, { split, flock, currentGame: () => game });
