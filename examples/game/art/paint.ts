import type { Point } from 'couchcam';

export type Context = CanvasRenderingContext2D;

export const ink = '#12303f';
export const cream = '#fff8e3';
export const yellow = '#ffdd4a';
export const shadow = '#0b4a5e47';
export const water = { deep: '#1f8fa8', middle: '#27a0b3', shallow: '#3db5bb', edge: '#74d3c6' };
export const land = { sand: '#f0dca0', grass: '#7dbf5a' };

export function oval(
  context: Context,
  x: number,
  y: number,
  width: number,
  height: number,
  color: string,
): void {
  context.beginPath();
  context.ellipse(x, y, width, height, 0, 0, 2 * Math.PI);
  context.fillStyle = color;
  context.fill();
}

export function disc(context: Context, x: number, y: number, radius: number, color: string): void {
  oval(context, x, y, radius, radius, color);
}

export function ring(
  context: Context,
  { x, y }: Point,
  radius: number,
  width: number,
  color: string,
  part = 1,
): void {
  context.beginPath();
  context.arc(x, y, radius, -Math.PI / 2, 2 * Math.PI * (part - 0.25));
  context.lineWidth = width;
  context.strokeStyle = color;
  context.stroke();
}

export function fill(context: Context, path: Path2D, color: string): void {
  context.fillStyle = color;
  context.fill(path);
}

export function stroke(context: Context, path: Path2D, width: number, color: string): void {
  context.lineWidth = width;
  context.strokeStyle = color;
  context.stroke(path);
}

export function pill(
  context: Context,
  x: number,
  y: number,
  width: number,
  height: number,
  color: string,
): void {
  context.beginPath();
  context.roundRect(x, y, width, height, height / 2);
  context.fillStyle = color;
  context.fill();
}

export function write(
  context: Context,
  text: string,
  x: number,
  y: number,
  size: number,
  color: string,
  align: CanvasTextAlign = 'center',
): void {
  context.font = `bold ${size}px ui-rounded, 'Trebuchet MS', system-ui, sans-serif`;
  context.textAlign = align;
  context.textBaseline = 'middle';
  context.fillStyle = color;
  context.fillText(text, x, y);
}

/** Runs `draw` with the origin at a place, and the x axis along an angle. */
export function at(context: Context, { x, y }: Point, angle: number, scale: number, draw: () => void): void {
  context.save();
  context.translate(x, y);
  context.rotate(angle);
  context.scale(scale, scale);
  draw();
  context.restore();
}

/** A smooth closed curve round the origin. */
export function blob(radiusAt: (angle: number) => number, corners: number): Path2D {
  const points = Array.from({ length: corners }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / corners;
    const radius = radiusAt(angle);
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
  const path = new Path2D();
  path.moveTo((points[0].x + points[corners - 1].x) / 2, (points[0].y + points[corners - 1].y) / 2);
  for (const [corner, { x, y }] of points.entries()) {
    const next = points[(corner + 1) % corners];
    path.quadraticCurveTo(x, y, (x + next.x) / 2, (y + next.y) / 2);
  }
  return path;
}
