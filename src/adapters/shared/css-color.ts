import { isObject, reject } from '../../support/checks.js';
import { createScratchContext } from './scratch-context.js';

/** A game that animates a colour would otherwise fill the memory with them. */
const mostRemembered = 64;

const remembered = new Map<string, number[]>();
let context: CanvasRenderingContext2D | undefined;

/** The sRGB channels and alpha of any CSS colour, each from 0 to 1. Engines' own parsers drop the alpha. */
export function readColor(color: string, name: string): readonly number[] {
  let channels = remembered.get(color);
  if (channels) return channels;
  context ??= createScratchContext({ willReadFrequently: true });
  // A context ignores a colour that it cannot read, and keeps the style that it had.
  context.fillStyle = context.createLinearGradient(0, 0, 0, 0);
  context.fillStyle = color;
  if (typeof context.fillStyle !== 'string') reject(name, 'a CSS colour', color);
  context.globalCompositeOperation = 'copy';
  context.fillRect(0, 0, 1, 1);
  channels = Array.from(context.getImageData(0, 0, 1, 1).data, (byte) => byte / 255);
  if (remembered.size >= mostRemembered) remembered.clear();
  remembered.set(color, channels);
  return channels;
}

/** Checks the colours among a split screen's options, as the core knows no CSS. It checks all else about them. */
export function checkLineColors({ divider, inset, insets }: Record<string, unknown>): void {
  const check = (style: unknown, name: string): void => {
    if (!isObject(style)) return;
    if (typeof style.color === 'string') readColor(style.color, `${name}.color`);
    check(style.border, `${name}.border`);
  };
  check(divider, 'divider');
  check(inset, 'inset');
  if (Array.isArray(insets)) for (const [index, each] of insets.entries()) check(each, `insets[${index}]`);
}
