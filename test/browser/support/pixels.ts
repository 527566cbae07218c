import { commands } from 'vitest/browser';

export const pixelRatios = [1, 1.25, 1.5, 2];

/** The pixels of any canvas, moved by `offset`. Read WebGL and WebGPU in the task that drew them. */
export function readPixels(canvas, offset = { x: 0, y: 0 }) {
  const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
  context.drawImage(canvas, offset.x, offset.y);
  return context.getImageData(0, 0, canvas.width, canvas.height);
}

export function colorAt(image, x, y) {
  const start = 4 * (Math.floor(y) * image.width + Math.floor(x));
  return [...image.data.subarray(start, start + 4)];
}

/** How many pixels pass `test(red, green, blue, alpha)`. */
export function countPixels({ data }, test) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4)
    if (test(data[at], data[at + 1], data[at + 2], data[at + 3])) count++;
  return count;
}

/** Compares the pixels at which `where(x, y)` holds. One differs if a channel is off by more than `tolerance`. */
export function comparePixels(actual, expected, { tolerance = 0, where = (_x, _y) => true } = {}) {
  if (actual.width !== expected.width || actual.height !== expected.height)
    throw new Error('The sizes differ');
  const result = { compared: 0, different: 0, worst: 0 };
  const [got, wanted] = [actual.data, expected.data];
  for (let y = 0, at = 0; y < actual.height; y++) {
    for (let x = 0; x < actual.width; x++, at += 4) {
      if (!where(x, y)) continue;
      let error = 0;
      for (let channel = at; channel < at + 4; channel++)
        error = Math.max(error, Math.abs(got[channel] - wanted[channel]));
      result.compared++;
      if (error > tolerance) result.different++;
      result.worst = Math.max(result.worst, error);
    }
  }
  if (result.compared === 0) throw new Error('No pixel was compared');
  return result;
}

/** A `where` for the pixels of an image that show a view, `margin` device pixels or more from any other. */
export function insideView(frame, view, image, margin = 2) {
  const point = { x: 0, y: 0 };
  const shows = (x, y) => {
    point.x = (Math.min(Math.max(x + 0.5, 0.5), image.width - 0.5) * frame.width) / image.width;
    point.y = (Math.min(Math.max(y + 0.5, 0.5), image.height - 0.5) * frame.height) / image.height;
    return view.contains(point) && frame.viewAt(point) === view;
  };
  // Four pixels ask about each corner, so its answer is kept: 1 for yes and -1 for no.
  const span = 2 * margin;
  const stride = image.width + span;
  const corners = Number.isInteger(span) ? new Int8Array(stride * (image.height + span)) : undefined;
  const showsCorner = (x, y) => {
    if (!corners || x % 1 || y % 1 || x < 0 || x >= stride) return shows(x - margin, y - margin);
    return (corners[y * stride + x] ||= shows(x - margin, y - margin) ? 1 : -1) === 1;
  };
  return (x, y) =>
    showsCorner(x, y) &&
    showsCorner(x + span, y) &&
    showsCorner(x, y + span) &&
    showsCorner(x + span, y + span) &&
    shows(x, y);
}

/** Writes .cache/pictures/<name>.png, to look at when a comparison fails. */
export async function savePicture(name, image) {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: image.width,
    height: image.height,
  });
  canvas.getContext('2d').putImageData(image, 0, 0);
  await commands.writeFile(`.cache/pictures/${name}.png`, canvas.toDataURL().split(',')[1], 'base64');
}
