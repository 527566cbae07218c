import type { Inset, LayoutName } from 'couchcam';
import { CanvasSplitScreen } from 'couchcam/canvas';
import { Effects } from './art/effects.js';
import { cream, water } from './art/paint.js';
import { drawMap, drawPond } from './art/world.js';
import { readControls } from './controls.js';
import { Flock } from './flock.js';
import { Hud } from './hud.js';
import { Menu } from './menu.js';
import { botWishes } from './rules/bot.js';
import { breeds, type Duck } from './rules/ducks.js';
import { broodCount, Game, type GameEvent, secondsOfDaylight } from './rules/game.js';
import { home, level } from './rules/pond.js';
import { Sound } from './sound.js';

const context = document.querySelector('canvas')!.getContext('2d')!;
const flock = new Flock();
const effects = new Effects();
const hud = new Hud();
const sound = new Sound();
const menu = new Menu(restart);
flock.settle();
let day = 1;
let game = new Game(flock.ducks, day);
let shakeScale = 1;
let secondsSinceEnd = 0;

const split = new CanvasSplitScreen<Duck>(context, {
  players: flock.ducks,
  bounds: level,
  radius: 110,
  maxZoomOut: 1.15,
  follow: { smoothing: 0.12, lookAhead: 0.25 },
  divider: { width: 4, color: cream },
  inset: { cornerRadius: 14, border: { width: 3, color: cream }, margin: 12, corner: 'bottom-left' },
  background: water.deep,
  drawWorld(context, view) {
    if (view.follows === home) drawMap(context, game);
    else drawPond(context, view, game, effects);
  },
});

function fitWindow(): void {
  split.configure({ worldHeight: innerWidth < innerHeight ? 1600 : 800 });
}
addEventListener('resize', fitWindow);
fitWindow();

const map: Inset = {
  follow: home,
  corner: 'bottom-right',
  size: 0.19,
  aspect: level.width / level.height,
  worldHeight: level.height,
};

const onOff = { On: true, Off: false };
menu.add<LayoutName>({
  name: 'Layout',
  choices: {
    Voronoi: 'voronoi',
    Grid: 'grid',
    Columns: 'vertical',
    Rows: 'horizontal',
    'Picture in picture': 'picture-in-picture',
  },
  first: 'Voronoi',
  apply: (layout) => split.configure({ layout }),
});
menu.add({ name: 'Merge views', choices: onOff, first: 'On', apply: (merge) => split.configure({ merge }) });
menu.add({
  name: 'Ducks',
  choices: Object.fromEntries(breeds.map((_, seat) => [seat + 1, seat + 1])),
  first: String(flock.size),
  apply: (size) => (flock.size = size),
});
menu.add({
  name: 'Motion',
  choices: { Full: false, Reduced: true },
  first: matchMedia('(prefers-reduced-motion: reduce)').matches ? 'Reduced' : 'Full',
  apply(reducedMotion) {
    split.configure({ reducedMotion });
    hud.layout.configure({ transition: reducedMotion ? 0 : 0.6 });
  },
});
menu.add({
  name: 'Shake',
  choices: { Full: 1, Gentle: 0.4, Off: 0 },
  first: 'Full',
  apply: (scale) => (shakeScale = scale),
});
menu.add({
  name: 'Map',
  choices: onOff,
  first: 'On',
  apply: (isOn) => split.configure({ insets: isOn ? [map] : [] }),
});
menu.add({ name: 'Sound', choices: onOff, first: 'On', apply: (isOn) => (sound.isOn = isOn) });

function restart(): void {
  game = new Game(flock.ducks, ++day);
  secondsSinceEnd = 0;
  menu.close();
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
  const { kind, at, duck } = event;
  effects.show(event);
  sound.play(split.frame, kind, at);
  if (kind === 'bite') split.shake({ at, radius: 700, strength: 18 * shakeScale, duration: 0.6 });
  if (duck && !split.players.includes(duck)) return;
  if (kind === 'quack') split.shake({ player: duck, strength: 4 * shakeScale, duration: 0.2 });
  if (kind === 'respawn') split.teleport(duck!);
}

/** Waits a moment, so that a last quack doesn't dismiss the result. Bots left to themselves start another day. */
function endDay(seconds: number): void {
  secondsSinceEnd += seconds;
  if (secondsSinceEnd < 1.5 || menu.isOpen) return;
  if (flock.people.size === 0) return restart();
  const [best] = game.ducks.toSorted((a, b) => b.rescued - a.rescued);
  const spare = Math.ceil(secondsOfDaylight - game.seconds);
  if (game.phase === 'won')
    menu.end(
      'Home by dusk!',
      `Every duckling is asleep, with ${spare} s of daylight to spare. ${best.name} brought home ${best.rescued}.`,
    );
  else
    menu.end(
      'Night has fallen',
      `The sun set on brood ${game.brood} of ${broodCount}. Spread out to search, and all come back to the nest.`,
    );
}

let lastTime: number | undefined;
requestAnimationFrame(function loop(time) {
  const seconds = Math.min(0.1, (time - (lastTime ?? time)) / 1000);
  lastTime = time;
  const controls = readControls();
  const wasPaused = menu.isOpen;
  menu.steer(controls);
  if (!wasPaused) flock.seatPeople(controls);
  settleFlock();
  if (!wasPaused) play(seconds);
  if (game.isOver) endDay(seconds);
  for (const event of game.events.splice(0)) react(event);

  const frame = split.render(seconds);
  context.save();
  context.scale(split.pixelRatio, split.pixelRatio);
  hud.draw(context, frame, game, flock, seconds);
  context.restore();
  requestAnimationFrame(loop);
});

// For the console, and for tests.
Object.assign(window, { split, flock, currentGame: () => game });
