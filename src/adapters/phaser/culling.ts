import { sees, type View } from '../../index.js';
import type { Loans } from '../shared/loans.js';
import type { Camera, Thing } from './types.js';

const circle = { x: 0, y: 0, radius: 0 };

/** Whether a thing stays on the screen as the camera moves. */
export function isFixed({ scrollFactorX, scrollFactorY, type, list }: Thing): boolean {
  return type === 'Layer'
    ? list!.length > 0 && list!.every(isFixed)
    : scrollFactorX === 0 && scrollFactorY === 0;
}

/** Those of a list that a view may show. Only kinds whose size is sure are left out, and the same in layers. */
export function cull(
  things: Thing[],
  camera: Camera,
  view: View<unknown>,
  margin: number,
  loans: Loans,
): Thing[] {
  const { scrollX, scrollY } = camera;
  const { left, right, top, bottom } = camera.worldView;
  const kept = [];
  for (const thing of things) {
    const { type } = thing;
    if (type === 'Layer') {
      (thing as Thing & { depthSort(): void }).depthSort();
      loans.set(thing, 'list', cull(thing.list!, camera, view, margin, loans));
    } else if ((type === 'Image' || type === 'Sprite' || type === 'Text') && !thing.filterCamera) {
      const { frame, displayOriginX, displayOriginY, scaleX, scaleY } = thing as Required<Thing>;
      const across =
        scaleX * Math.max(displayOriginX, Math.max(frame.realWidth, thing.width!) - displayOriginX);
      const down =
        scaleY * Math.max(displayOriginY, Math.max(frame.realHeight, thing.height!) - displayOriginY);
      const radius = Math.sqrt(across * across + down * down);
      const x = thing.x! + scrollX * (1 - thing.scrollFactorX!);
      const y = thing.y! + scrollY * (1 - thing.scrollFactorY!);
      if (x + radius < left || x - radius > right || y + radius < top || y - radius > bottom) continue;
      circle.x = x;
      circle.y = y;
      circle.radius = radius;
      if (!sees(view, circle, margin)) continue;
    }
    kept.push(thing);
  }
  return kept;
}
