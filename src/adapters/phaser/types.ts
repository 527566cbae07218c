// Only types come from Phaser, so the adapter works with whichever copy the game loaded, as a module or a global.
// These are published, so they name nothing that Phaser 3 or 4 lacks.
import type * as Phaser from 'phaser';

export type Camera = Phaser.Cameras.Scene2D.Camera & {
  // Phaser's types leave these out.
  rotation: number;
  /** What `startFollow` was given, until `stopFollow`. */
  _follow: object | null;
  update(time: number, milliseconds: number): void;
  matrix: Phaser.GameObjects.Components.TransformMatrix;
  /** In Phaser 3. */
  hasPostPipeline?: boolean;
  postFX?: object;
};
export type GameObject = Phaser.GameObjects.GameObject;
export type Scene = Phaser.Scene;

/** Any game object, of which only some have these fields. */
export type Thing = GameObject &
  Partial<Omit<Phaser.GameObjects.Image, keyof GameObject>> & {
    list?: Thing[];
    getBoundsTransformMatrix?(): Phaser.GameObjects.Components.TransformMatrix;
    depthSort?(): void;
    isStencilModifier?: boolean;
    geom?: Record<'left' | 'top' | 'right' | 'bottom', number>;
    lineWidth?: number;
    /** In Phaser 3. */
    hasPostPipeline?: boolean;
    pipeline?: { isPreFX: boolean } | null;
  };
