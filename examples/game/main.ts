import type { Inset, LayoutName } from 'couchcam';
import { CanvasSplitScreen } from 'couchcam/canvas';
import { loop } from '../shared/loop.js';
import { Effects } from './art/effects.js';
import { cream, water } from './art/paint.js';
import { drawMap, drawPond } from './art/world.js';
import { showBanner } from './banner.js';
import { type Control, readControls } from './controls.js';
import { Flock } from './flock.js';
import { Hud } from './hud.js';
import { Menu } from './menu.js';
import { botWishes } from './rules/bot.js';
import type { Duck } from './rules/ducks.js';
import { broodCount, Game, type GameEvent, secondsOfDaylight } from './rules/game.js';
import { home, level } from './rules/pond.js';
import { choice, duckCount } from './settings.js';
import { Sound } from './sound.js';

const context = document.querySelector('canvas')!.getContext('2d')!;
const flock = new Flock();
let effects = new Effects();
const hud = new Hud();
const sound = new Sound();
flock.settle();
let day = 1;
let game = new Game(flock.ducks, day);
let isBotsDay = true;
let shakeScale = 1;
let secondsSinceEnd = 0;

const split = new CanvasSplitScreen<Duck>(context, {
  players: flock.ducks,
  bounds: level,
  radius: 110,
  maxZoomOut: 1.15,
  smallViewZoomOut: 0.25,
  follow: { smoothing: 0.12, lookAhead: 0.25 },
  divider: { width: 4, color: cream },
  inset: { cornerRadius: 14, border: { width: 3, color: cream }, margin: 12, corner: 'bottom-left' },
  background: water.deep,
  drawWorld(context, view) {
    if (view.follows === home) drawMap(context, game);
    else drawPond(context, view, game, effects);
  },
});

let hasMap = true;
let main: Duck | undefined;
let layout: LayoutName = 'voronoi';

function fitWindow(): void {
  const aspect = innerWidth / innerHeight;
  const map: Inset = {
    follow: home,
    corner: 'bottom-right',
    size: 0.17 * Math.min(1, aspect),
    aspect: level.width / level.height,
    worldHeight: level.height,
  };
  split.configure({ worldHeight: aspect < 1 ? 1400 : 760, insets: hasMap ? [map] : [] });
}
addEventListener('resize', fitWindow);

const onOff = { On: true, Off: false };
const layouts: Record<string, LayoutName> = {
  Voronoi: 'voronoi',
  Grid: 'grid',
  Columns: 'vertical',
  Rows: 'horizontal',
  'Picture in picture': 'picture-in-picture',
};
const settings = [
  choice('Layout', layouts, (name) => split.configure({ layout: (layout = name) })),
  // Ducks part and meet every few seconds, and those who choose rectangles want them to hold still.
  choice('Merge views', { 'In Voronoi': undefined, Always: true, Never: false }, (merge) =>
    split.configure({ merge }),
  ),
  duckCount(flock),
  choice(
    'Motion',
    { Full: false, Reduced: true },
    (reducedMotion) => {
      split.configure({ reducedMotion });
      hud.layout.configure({ transition: reducedMotion ? 0 : 0.6 });
    },
    matchMedia('(prefers-reduced-motion: reduce)').matches ? 'Reduced' : 'Full',
  ),
  choice('Shake', { Full: 1, Gentle: 0.4, Off: 0 }, (scale) => (shakeScale = scale)),
  choice('Map', onOff, (isOn) => {
    hasMap = isOn;
    fitWindow();
  }),
  choice('Sound', onOff, (isOn) => (sound.isOn = isOn)),
];
const menu = new Menu(settings, restart);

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
  // No bot should have the whole screen while a person has an inset.
  const [first] = layout === 'picture-in-picture' ? flock.people.keys() : [];
  if (first !== main) split.configure({ main: (main = first) });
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
Object.assign(window, { split, flock, hud, currentGame: () => game });
