import { CanvasSplitScreen } from 'couchcam/canvas';
import { platformer } from 'couchcam/presets';
import { loop } from '../shared/loop.js';
import { takeSeats } from '../shared/seats.js';
import { drawWorld } from './draw.js';
import { Hero } from './hero.js';
import { bounds, checkpoints, door, lever, star, waterLevel } from './level.js';

const TICK = 1 / 60;
const heroes = takeSeats(3).map((seat) => new Hero(seat));

const split = new CanvasSplitScreen<Hero>(document.querySelector('canvas')!.getContext('2d')!, {
  ...platformer,
  players: heroes,
  positionOf: (hero) => hero.drawn,
  follow: {
    ...platformer.follow,
    offset: (hero) => ({ x: 40 * hero.facing, y: -40 }),
    grounded: (hero) => hero.isOnFloor,
  },
  bounds,
  radius: 30,
  background: '#c4ebfa',
  divider: { width: 4, color: '#1c2230' },
  reducedMotion: matchMedia('(prefers-reduced-motion)').matches,
  drawWorld: (context, view) => drawWorld(context, view, heroes),
});

const fitWindow = () => split.configure({ worldHeight: innerWidth > innerHeight ? 560 : 1000 });
addEventListener('resize', fitWindow);
fitWindow();

const timers = new Set<{ seconds: number; resolve: () => void }>();
/** Counts the game's time, which stops in a hidden tab. */
const wait = (seconds: number) => new Promise<void>((resolve) => timers.add({ seconds, resolve }));

async function die(hero: Hero): Promise<void> {
  hero.isDead = true;
  split.shake({ player: hero });
  // With nobody left to watch, the view stays where they fell.
  const friend = heroes.find((other) => !other.isDead);
  const watching = friend && split.focus(friend, { players: [hero] });
  await wait(friend ? 3 : 1);
  hero.respawn();
  watching?.release();
  split.teleport(hero);
}

let scene: 'play' | 'to the door' | 'opening' = 'play';

async function openDoor(): Promise<void> {
  lever.isPulled = true;
  scene = 'to the door';
  const shot = split.focus(door, { zoom: 1.4 });
  await shot.arrived;
  scene = 'opening';
  split.shake({ strength: 4, duration: 1 });
  await wait(1.3);
  shot.release();
  // Nobody should have to jump before they can see themselves again.
  await wait(1.2);
  scene = 'play';
}

function win(winner: Hero): void {
  winner.seat.addPoint();
  lever.isPulled = false;
  door.open = 0;
  for (const hero of heroes) {
    hero.checkpoint = checkpoints[0];
    if (!hero.isDead) hero.respawn();
  }
}

function tick(): void {
  for (const timer of timers) {
    timer.seconds -= TICK;
    if (timer.seconds <= 0 && timers.delete(timer)) timer.resolve();
  }
  if (scene === 'opening') door.open = Math.min(1, door.open + TICK);
  for (const hero of heroes) {
    hero.before = { x: hero.x, y: hero.y };
    if (hero.isDead || scene !== 'play') continue;
    hero.step(TICK);
    if (hero.y > waterLevel + 40) void die(hero);
    else if (hero.x > lever.x && !lever.isPulled) void openDoor();
    else if (Math.hypot(hero.x - star.x, hero.y - star.y) < 50) win(hero);
  }
}

let owed = 0;

/** Physics ticks at 60 Hz on any screen, and heroes are drawn between their last two positions. */
function play(seconds: number): void {
  for (owed += seconds; owed >= TICK; owed -= TICK) tick();
  for (const { x, y, before, drawn } of heroes) {
    drawn.x = before.x + ((x - before.x) * owed) / TICK;
    drawn.y = before.y + ((y - before.y) * owed) / TICK;
  }
}

loop((seconds) => {
  play(seconds);
  split.render(seconds);
});

// To try things in the console.
Object.assign(window, { split, play, heroes, door });
