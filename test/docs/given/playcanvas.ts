import type { PlayCanvasSplitScreen } from 'couchcam/playcanvas';
import type { Application, Entity, Picker } from 'playcanvas';

declare global {
  const app: Application, camera: Entity, picker: Picker, x: number, y: number;
  const anna: Entity, ben: Entity, cleo: Entity, healthBar: Entity;
  const split: PlayCanvasSplitScreen;
}
