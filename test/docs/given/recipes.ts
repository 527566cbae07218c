import type { Point } from 'couchcam';
import type { CanvasSplitScreen } from 'couchcam/canvas';

declare global {
  interface Hero extends Point {
    isDead: boolean;
    isInMenu: boolean;
    panel: HTMLElement;
    tile: { column: number; row: number };
    before: Point;
    drawn: Point;
  }
  const split: CanvasSplitScreen<Hero>, game: { isInputLocked: boolean }, door: Point, boss: Point;
  function connectedPads(): Gamepad[];
  function createHero(): Hero;
  function updateSpectators(): void;
  function openDoor(): Promise<void>;
  function bossDefeated(): Promise<void>;
  function stepGame(seconds: number): void;
  function stepPhysics(seconds: number): void;
}
