import type { Inset, LayoutName, View } from 'couchcam';
import { CanvasSplitScreen } from 'couchcam/canvas';
import { type Context, cream, water } from './art/paint.js';
import type { Duck } from './rules/ducks.js';
import type { GameEvent } from './rules/game.js';
import { home, level } from './rules/pond.js';

/** The game's split screen, with its map and its shakes. */
export class Cameras {
  readonly split: CanvasSplitScreen<Duck>;
  shakeScale = 1;
  #layout: LayoutName = 'voronoi';
  #hasMap = true;
  #main: Duck | undefined;

  constructor(
    context: Context,
    ducks: readonly Duck[],
    drawWorld: (context: Context, view: View<Duck>) => void,
  ) {
    this.split = new CanvasSplitScreen<Duck>(context, {
      players: ducks,
      bounds: level,
      radius: 110,
      maxZoomOut: 1.15,
      smallViewZoomOut: 0.25,
      follow: { smoothing: 0.12, lookAhead: 0.25 },
      divider: { width: 4, color: cream },
      inset: { cornerRadius: 14, border: { width: 3, color: cream }, margin: 12, corner: 'bottom-left' },
      background: water.deep,
      drawWorld,
    });
    addEventListener('resize', () => this.#fitWindow());
    this.#fitWindow();
  }

  setLayout(layout: LayoutName): void {
    this.#layout = layout;
    this.split.configure({ layout });
  }

  showMap(hasMap: boolean): void {
    this.#hasMap = hasMap;
    this.#fitWindow();
  }

  /** No bot should have the whole screen while a person has an inset. */
  favour(people: Iterable<Duck>): void {
    const [main] = this.#layout === 'picture-in-picture' ? people : [];
    if (main !== this.#main) this.split.configure({ main });
    this.#main = main;
  }

  react({ kind, at, duck }: GameEvent): void {
    const { split, shakeScale } = this;
    if (kind === 'bite') split.shake({ at, radius: 700, strength: 18 * shakeScale, duration: 0.6 });
    if (!duck || !split.players.includes(duck)) return;
    if (kind === 'quack') split.shake({ player: duck, strength: 4 * shakeScale, duration: 0.2 });
    if (kind === 'respawn') split.teleport(duck);
  }

  #fitWindow(): void {
    const aspect = innerWidth / innerHeight;
    const map: Inset = {
      follow: home,
      corner: 'bottom-right',
      size: aspect < 1 ? Math.max(0.05, 0.17 * aspect) : 0.17,
      aspect: level.width / level.height,
      worldHeight: level.height,
    };
    this.split.configure({ worldHeight: aspect < 1 ? 1400 : 760, insets: this.#hasMap ? [map] : [] });
  }
}
