import { uncoveredPolygons } from '../adapter/index.js';
import type { ScreenView } from '../index.js';

/** A CSS `clip-path` for the part of a view that none of the `later` views covers. */
export function clipPathOf(view: ScreenView<unknown>, later: readonly ScreenView<unknown>[]): string {
  const pieces = uncoveredPolygons(view, later);
  const outlines = pieces.map((piece) => `M${piece.map(({ x, y }) => `${x} ${y}`).join()}Z`);
  // An empty path is invalid, and would leave the last one in force.
  return `path("${outlines.join('') || 'M0 0'}")`;
}
