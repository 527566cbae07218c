import type { LayoutName, Point } from 'couchcam';
import { worldRadius } from './gem-island.js';
import { type Member, Party } from './party.js';
import { seededRandom } from './random.js';

const random = seededRandom(4);

export const splitStyle = {
  divider: { color: '#1d2530' },
  reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
};

/** For a `HudLayout`, which keeps each score in its player's view, and off players and insets. */
export const scorePlace = {
  size: { width: 40, height: 28 },
  corner: 'nearest',
  margin: 6,
  playerRadius: 24,
} as const;

/** Obeys the page's menu of layouts. */
export function followLayoutMenu(split: { configure(options: { layout: LayoutName }): void }): void {
  const menu = document.querySelector('select')!;
  const apply = () => split.configure({ layout: menu.value as LayoutName });
  menu.addEventListener('change', apply);
  apply();
}

export interface Hunter {
  readonly member: Member;
  /** Only its hunter sees it. */
  readonly gem: Point;
  /** Radians, from the hunter toward the gem. */
  bearing: number;
  score: number;
}

/** The rules of a game in which each player hunts a gem of their own. It draws nothing. */
export class GemHunt {
  readonly party = new Party({ worldRadius: worldRadius - 100, speed: 380 });
  readonly hunters: Hunter[];

  constructor(count: number) {
    this.party.resize(count);
    this.hunters = this.party.members.map((member) => ({
      member,
      gem: { x: 0, y: 0 },
      bearing: 0,
      score: 0,
    }));
    for (const { gem } of this.hunters) hide(gem);
  }

  /** Returns those who have just reached their gems, which are hidden anew. */
  step(seconds: number): Hunter[] {
    this.party.step(Math.min(seconds, 0.1));
    const finders = [];
    for (const hunter of this.hunters) {
      const { member, gem } = hunter;
      if (Math.hypot(gem.x - member.x, gem.y - member.y) < 40) {
        finders.push(hunter);
        hunter.score++;
        hide(gem);
      }
      hunter.bearing = Math.atan2(gem.y - member.y, gem.x - member.x);
    }
    return finders;
  }
}

function hide(gem: Point): void {
  const [angle, distance] = [2 * Math.PI * random(), 300 + 900 * random()];
  gem.x = distance * Math.cos(angle);
  gem.y = distance * Math.sin(angle);
}
