import { bisector, clipPolygon, intersectSegment, sideOf, voronoiCells } from 'couchcam';
import { Delaunay } from 'd3-delaunay';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { polygonArea, shows } from './support/invariants.js';

const point = (x, y) => ({ x, y });
const line = bisector(point(0, 0), point(10, 0));
const square = [point(0, 0), point(8, 0), point(8, 8), point(0, 8)];

test('a bisector runs through the midpoint, and coincident points have none', () => {
  expect(bisector(point(1, 1), point(7, 9))).toEqual({ point: point(4, 5), normal: point(0.6, 0.8) });
  expect(bisector(point(3, 3), point(3, 3))).toBeUndefined();
  expect(() => bisector(point(NaN, 0), point(1, 1))).toThrow(/a\.x must be a finite number, but got NaN/);
});

test('the side of a point is its signed distance', () => {
  expect([2, 5, 9].map((x) => sideOf(line, point(x, 77)))).toEqual([-3, 0, 4]);
});

test('a segment meets a bisector only if it crosses it', () => {
  expect(intersectSegment(line, point(0, 0), point(10, 20))).toEqual(point(5, 10));
  expect(intersectSegment(line, point(0, 0), point(5, 1))).toEqual(point(5, 1));
  expect(intersectSegment(line, point(0, 0), point(4, 1))).toBeUndefined();
  expect(intersectSegment(line, point(1, 0), point(1, 9))).toBeUndefined();
  expect(intersectSegment(line, point(5, 0), point(5, 9))).toBeUndefined();
});

test("clipping keeps the first site's side, with no repeated corner", () => {
  expect(clipPolygon(square, line)).toEqual([point(0, 0), point(5, 0), point(5, 8), point(0, 8)]);
  expect(clipPolygon(square, bisector(point(0, 0), point(8, 8)))).toEqual([
    point(0, 0),
    point(8, 0),
    point(0, 8),
  ]);
  expect(clipPolygon(square, bisector(point(0, 0), point(99, 0)))).toEqual(square);
  expect(clipPolygon(square, bisector(point(-9, 0), point(0, 0)))).toEqual([]);
});

test('clipping copes with a concave polygon of many corners', () => {
  const teeth = Array.from({ length: 101 }, (_, k) => point(k % 2 ? 10 : 0, k));
  const comb = [...teeth, point(-1, 100), point(-1, 0)];
  expect(polygonArea(clipPolygon(comb, line))).toBeCloseTo(100 + 50 * 7.5);
});

test('Voronoi cells agree with d3-delaunay', () => {
  const coordinate = fc.integer({ min: -200, max: 1000 });
  const sites = fc.uniqueArray(fc.tuple(coordinate, coordinate), {
    minLength: 3,
    maxLength: 32,
    selector: String,
  });
  const agree = (pairs) => {
    const cells = voronoiCells(
      pairs.map(([x, y]) => point(x, y)),
      { x: -50, y: 20, width: 800, height: 600 },
    );
    const oracle = Delaunay.from(pairs).voronoi([-50, 20, 750, 620]);
    for (const [index, cell] of cells.entries()) {
      const expected = (oracle.cellPolygon(index) ?? []).map(([x, y]) => point(x, y));
      expect(Math.abs(polygonArea(cell) - Math.abs(polygonArea(expected)))).toBeLessThan(0.1);
      if (cell.length > 0)
        expect(expected.every((corner) => shows({ polygons: [cell] }, corner, 0.01))).toBe(true);
    }
  };
  fc.assert(fc.property(sites, agree), { seed: 1, numRuns: 150 });
});

test('of sites that coincide, the first gets the cell', () => {
  const cells = voronoiCells([point(2, 4), point(2, 4), point(6, 4)], { x: 0, y: 0, width: 8, height: 8 });
  expect(cells.map(polygonArea)).toEqual([32, 0, 32]);
});
