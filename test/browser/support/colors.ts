import { colorAt } from './pixels.js';

export const isRed = (red, green, blue) => red === 255 && green + blue === 0;
export const shownAt = (image, { x, y }) => colorAt(image, x, y).slice(0, 3);
