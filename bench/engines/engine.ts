export const [width, height] = [960, 540];

/** What each case passes to `update`. Steps are long, so that few frames cover many layouts. */
export const stepSeconds = 0.25;

export type SceneSize = 'small' | 'large' | 'huge';

/** Ways to draw one frame of the same scene, with the same culling on offer. */
export interface Contest {
  split: { configure(options: object): void; frame: { views: readonly unknown[] } };
  /** Puts the players in their places as `turns` goes from 0 to 1: far apart, or together round the first. */
  move(turns: number, together?: boolean): void;
  cases: {
    couchcam(): void;
    /** The whole screen for each player, culled to the screen, and masked. */
    fullFrame(): void;
    /** The engine alone, following the first player, culled to the screen. */
    oneCamera(): void;
    [otherBaseline: string]: () => void;
  };
  /** Waits until the engine has drawn what the case of this name queued. */
  finish(name: string): unknown;
  dispose(): unknown;
}

export interface Engine {
  title: string;
  /** What a scene holds, for the table's heading. */
  describe(size: SceneSize): string;
  dimensions: 2 | 3;
  start(size: SceneSize, playerCount: number): Contest | Promise<Contest>;
}
