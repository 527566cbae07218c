import { type Rect, SplitScreen } from 'couchcam';

export const [width, height] = [960, 540];

/** What each case passes to `update`. Steps are long, so that few frames cover many layouts. */
export const stepSeconds = 0.25;

export type SceneSize = 'small' | 'large' | 'huge';

/** Ways to draw one frame of the same scene, with the same culling on offer. */
export interface Contest {
  split: { configure(options: object): void; frame: { views: readonly unknown[] } };
  /** What every case draws with. The work that a WebGL context is given is counted. */
  context: RenderingContext | GPUDevice;
  /** Puts the players in their places as `turns` goes from 0 to 1: far apart, or together round the first. */
  move(turns: number, together?: boolean): void;
  cases: {
    couchcam(): void;
    /** A fixed grid of `gridBoxes`, by the engine's usual means. Each shows the world at the scale of a whole screen. */
    plainLoop(): void;
    /** The same, as an expert would write it. */
    tunedLoop(): void;
    /** The whole screen for each player, culled to the screen, and masked. */
    fullFrame(): void;
    /** The engine alone, following the first player, culled to the screen. */
    oneCamera(): void;
  };
  /** Features of this adapter, by name. Each turns itself on, and returns a function that turns it off. */
  features?: Record<string, () => () => void>;
  dispose(): unknown;
}

export interface Engine {
  title: string;
  /** What a scene holds, for the table's heading. */
  describe(size: SceneSize): string;
  dimensions: 2 | 3;
  /** Whether `antialias` makes no difference to it, so that one run will do. */
  ignoresAntialias?: boolean;
  start(size: SceneSize, playerCount: number, antialias: boolean): Contest | Promise<Contest>;
}

/** The rectangles of our own grid, in whole pixels from the top left, for the rival loops to use. */
export function gridBoxes(playerCount: number): Rect[] {
  const players = Array.from({ length: playerCount }, () => ({ x: 0, y: 0 }));
  const { views } = new SplitScreen({ width, height, players, layout: 'grid', merge: false }).update(0);
  return views.map(({ box }) => {
    const [x, y, right, bottom] = [box.x, box.y, box.x + box.width, box.y + box.height].map(Math.round);
    return { x, y, width: right - x, height: bottom - y };
  });
}
