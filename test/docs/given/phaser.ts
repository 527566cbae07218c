import type { GameObjects } from 'phaser';

declare global {
  const anna: GameObjects.Sprite, ben: GameObjects.Sprite, cleo: GameObjects.Sprite;
}
