import type { PixiSplitScreen } from 'couchcam/pixi';
import type * as Pixi from 'pixi.js';

declare global {
  const app: Pixi.Application, level: Pixi.Container, Container: typeof Pixi.Container;
  const anna: Pixi.Sprite, ben: Pixi.Sprite, cleo: Pixi.Sprite;
  const split: PixiSplitScreen, vignette: Pixi.Filter, viewport: Pixi.Container;
}
