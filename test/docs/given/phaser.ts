import type { PhaserSplitScreen } from 'couchcam/phaser';
import type { Cameras, GameObjects } from 'phaser';

declare global {
  const anna: GameObjects.Sprite, ben: GameObjects.Sprite, cleo: GameObjects.Sprite;
  const camera: Cameras.Scene2D.Camera;
  const split: PhaserSplitScreen;
}
