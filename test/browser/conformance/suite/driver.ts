import type { Frame, Point, Rect, ScreenView } from 'couchcam';

/** A flat, unlit, opaque rectangle. In 3D it lies on the ground, and its `y` runs along z. */
export interface Tile extends Rect {
  /** As `#rrggbb`. */
  color: string;
}

export interface Setup {
  /** In CSS pixels. */
  width: number;
  height: number;
  pixelRatio: number;
  /** The world. Each is an object of the engine's that takes clicks. */
  tiles: Tile[];
  /** The engine's clear colour, as `#rrggbb`. */
  background: string;
  /** For the adapter, as they are. Players are plain `{ x, y }` or `{ x, y, z }`. */
  options: object;
  /** Call it from the game's own code, once each time that the engine draws the world. It may throw. */
  onPass(): void;
  /** Call it from the engine's own pointer event, with the world point (`z` as `y` in 3D) that the event gives. */
  onClick(tile: Tile, point: Point): void;
}

/** A running engine. Any method but `render`, `fullScreen` and `state` may be async. */
export interface Game {
  /** Not antialiased. The suite puts it on the page, if it is not there. */
  canvas: HTMLCanvasElement;
  /** Levels of 255 by which a pixel may differ under a turned 2D camera, if more than the usual 2. */
  toleranceWhenTurned?: number;
  /** Starts a split screen with `setup.options`, and returns it. The suite may start another after `detach`. */
  attach(): unknown;
  /** Disposes of it. */
  detach(): unknown;
  /** One tick of the engine, drawn before it returns. */
  render(seconds: number): unknown;
  /** Draws the whole canvas from a view's camera with the engine alone, using none of the adapter's code. */
  fullScreen(frame: Frame<unknown>, view: ScreenView<unknown>): unknown;
  /** Resizes the engine as a game does, without telling the adapter. */
  resize(width: number, height: number): unknown;
  /** Plain data: all the engine's state that drawing a frame must leave as it was. */
  state(): unknown;
  /** Plain data: counts of the engine's textures, buffers, cameras, listeners and so on. */
  resources(): unknown;
  destroy(): unknown;
}

/** All that the suite knows of an adapter. */
export interface Driver {
  dimensions: 2 | 3;
  /** Whether another driver draws the same pictures with this adapter, or with the one that it wraps. */
  repeatsPictures?: boolean;
  /** Kinds of WebGL object that this engine never deletes. They count as leaked only if something keeps them alive. */
  leavesToCollector?: string[];
  /** Makes the engine and its world, with no split screen yet. */
  create(setup: Setup): Game | Promise<Game>;
}
