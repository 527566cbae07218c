// Only types come from Phaser, so the adapter works with whichever copy the game loaded.
import type Phaser from 'phaser';

export type Camera = Phaser.Cameras.Scene2D.Camera & {
  // Phaser's types leave this out.
  rotation: number;
};
export type DrawingContext = Phaser.Renderer.WebGL.DrawingContext;
export type GameObject = Phaser.GameObjects.GameObject;
export type Renderer = Phaser.Renderer.WebGL.WebGLRenderer;
export type Scene = Phaser.Scene;

/** Any game object, of which only some have these fields. */
export type Thing = GameObject &
  Partial<Omit<Phaser.GameObjects.Image, keyof GameObject>> & {
    list?: Thing[];
    depthSort?(): void;
    isStencilModifier?: boolean;
    geom?: Record<'left' | 'top' | 'right' | 'bottom', number>;
    lineWidth?: number;
  };
