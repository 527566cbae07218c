import { reject } from '../support/checks.js';
import { createScratchContext } from './scratch-context.js';

/** The sRGB channels and the alpha of a colour, each from 0 to 1 and not premultiplied. */
export type Color = readonly [red: number, green: number, blue: number, alpha: number];

/** A game that animates a colour would otherwise fill the memory with them. */
const cacheSize = 64;

const cache = new Map<string, Color>();
let context: CanvasRenderingContext2D | undefined;

/** Reads any CSS colour, alpha included, which engines' own parsers drop. Its error for a bad one calls it `name`. */
export function readColor(color: string, name = 'color'): Color {
  let channels = cache.get(color);
  if (channels) return channels;
  context ??= createScratchContext({ willReadFrequently: true });
  // A context ignores a colour that it cannot read, and keeps the style that it had.
  context.fillStyle = context.createLinearGradient(0, 0, 0, 0);
  context.fillStyle = color;
  if (typeof context.fillStyle !== 'string') reject(name, 'a CSS colour', color);
  context.clearRect(0, 0, 1, 1);
  context.fillRect(0, 0, 1, 1);
  channels = Array.from(context.getImageData(0, 0, 1, 1).data, (byte) => byte / 255) as unknown as Color;
  if (cache.size >= cacheSize) cache.clear();
  cache.set(color, channels);
  return channels;
}
