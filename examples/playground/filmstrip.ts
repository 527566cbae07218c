import type { CustomLayout } from 'couchcam';

/** A custom layout: the first view on top, and the others in a strip under it. */
export const filmstrip: CustomLayout<unknown> = ([first, ...others], { width, height }) => {
  const y = others.length > 0 ? Math.round(0.65 * height) : height;
  Object.assign(first, { x: 0, y: 0, width, height: y });
  const edge = (index: number): number => Math.round((index * width) / others.length);
  for (const [index, slot] of others.entries()) {
    Object.assign(slot, { x: edge(index), y, width: edge(index + 1) - edge(index), height: height - y });
  }
};
