export const [width, height] = [960, 540];

/** What each case passes to `update`. Steps are long, so that few frames cover many layouts. */
export const stepSeconds = 0.25;

export type SceneSize = 'small' | 'large';

/** Ways to draw one frame of the same scene, with the same culling on offer. */
export interface Contest {
  /** Puts the players in their places, far apart, as `turns` goes from 0 to 1. It is called before each case. */
  move(turns: number): void;
  cases: {
    couchcam(): void;
    /** The whole screen for each player, culled to the screen, and masked. */
    fullFrame(): void;
    /** The engine alone, following the first player, culled to the screen. */
    oneCamera(): void;
  };
  /** Waits until the engine has drawn what the case of this name queued. */
  finish(name: string): unknown;
  dispose(): unknown;
}

export interface Engine {
  title: string;
  /** What each scene holds, for the table's heading. */
  scenes: Record<SceneSize, string>;
  start(size: SceneSize, playerCount: number): Contest | Promise<Contest>;
}
