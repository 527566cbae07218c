import type { Rect } from '../geometry/types.js';
import { reject } from '../support/checks.js';

/** What is read of a canvas element. */
export interface PageCanvas {
  readonly width: number;
  readonly height: number;
  readonly ownerDocument: {
    readonly defaultView: {
      getComputedStyle(element: unknown): { getPropertyValue(name: string): string };
    } | null;
  };
  getBoundingClientRect(): Readonly<Rect>;
}

export function checkCanvas(canvas: PageCanvas | undefined): void {
  if (!canvas?.getBoundingClientRect) reject('canvas', 'a canvas element', canvas);
}

/**
 * Where a canvas's picture lies in the window, in the units of `clientX` and `clientY`: inside its border and
 * padding, as `object-fit` and `object-position` place it, and scaled by any transform. It is empty while hidden.
 */
export function pictureRect(canvas: PageCanvas): Rect {
  checkCanvas(canvas);
  const outer = canvas.getBoundingClientRect();
  const style = canvas.ownerDocument.defaultView?.getComputedStyle(canvas);
  const text = (name: string): string => style?.getPropertyValue(name) ?? '';
  const pixels = (name: string): number => parseFloat(text(name)) || 0;
  const inset = (side: string): number => pixels(`border-${side}-width`) + pixels(`padding-${side}`);
  const insetX = inset('left') + inset('right');
  const insetY = inset('top') + inset('bottom');
  const includesInset = text('box-sizing') === 'border-box';
  const contentWidth = pixels('width') - (includesInset ? insetX : 0);
  const contentHeight = pixels('height') - (includesInset ? insetY : 0);
  if (contentWidth <= 0 || contentHeight <= 0) return { x: outer.x, y: outer.y, width: 0, height: 0 };

  const fits = [contentWidth / canvas.width, contentHeight / canvas.height];
  const scales: Partial<Record<string, number>> = {
    contain: Math.min(...fits),
    cover: Math.max(...fits),
    none: 1,
    'scale-down': Math.min(1, ...fits),
  };
  const scale = scales[text('object-fit')];
  const width = scale === undefined ? contentWidth : scale * canvas.width;
  const height = scale === undefined ? contentHeight : scale * canvas.height;
  const [across, down] = text('object-position').match(/calc\(.*?\)|\S+/g) ?? [];
  const scaleX = outer.width / (contentWidth + insetX);
  const scaleY = outer.height / (contentHeight + insetY);
  return {
    x: outer.x + scaleX * (inset('left') + offsetOf(across, contentWidth - width)),
    y: outer.y + scaleY * (inset('top') + offsetOf(down, contentHeight - height)),
    width: scaleX * width,
    height: scaleY * height,
  };
}

/** A computed position is a percentage of the room left over, a length, or `calc()` of both. */
function offsetOf(position = '50%', leftOver: number): number {
  let offset = 0;
  for (const [, amount, unit] of position.replaceAll(' ', '').matchAll(/([+-]?[\d.]+)(%|px)/g)) {
    offset += Number(amount) * (unit === '%' ? leftOver / 100 : 1);
  }
  return offset;
}
