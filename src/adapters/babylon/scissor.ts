import type { Engine } from '@babylonjs/core/Engines/engine.js';
import type { Frame3D, View3D } from '../../index.js';
import { coverBox } from '../shared/device-box.js';
import { deviceBox } from '../shared/view-triangles.js';
import { canScissor } from './internals.js';

const box = { x: 0, y: 0, width: 0, height: 0 };
const within = (position: number, most: number): number => Math.min(Math.max(position, 0), most);

/** Keeps drawing to a view's box and `reach` screen units more, in the bound target, which may be of any size. */
export function scissor(engine: Engine, frame: Frame3D<unknown>, view: View3D<unknown>, reach: number): void {
  if (reach === Infinity || !canScissor(engine)) return engine.disableScissor();
  const [width, height] = [engine.getRenderWidth(), engine.getRenderHeight()];
  const [scaleX, scaleY] = [width / frame.width, height / frame.height];
  if (reach > 0) coverBox(view.box, scaleX, scaleY, box);
  else deviceBox(view, scaleX, scaleY, box);
  const margin = Math.ceil(reach * Math.max(scaleX, scaleY));
  const left = within(box.x - margin, width);
  const bottom = within(height - box.y - box.height - margin, height);
  const right = within(box.x + box.width + margin, width);
  engine.enableScissor(left, bottom, right - left, within(height - box.y + margin, height) - bottom);
}
