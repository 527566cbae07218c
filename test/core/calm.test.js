import { SplitScreen, SplitScreen3D } from 'couchcam';
import { describe, expect, test } from 'vitest';
import { paths, rigs, seeded } from './support/paths.js';
import { Quality } from './support/quality.js';

function figuresOf(path, count, Split, options, place = (point) => point) {
  const at = path(count, seeded(11));
  const players = at(0).map(place);
  const quality = new Quality();
  const move = (time) => at(time).forEach((point, k) => Object.assign(players[k], place(point)));
  quality.play(new Split({ players, ...options }), players, move, 12);
  return quality.figures;
}

describe.each(Object.entries(paths))('on the path %s', { timeout: 60_000 }, (_, path) => {
  test.each([
    [4, 1920, 1080, 40],
    [8, 1920, 1080, 60],
    [4, 3840, 1080, 40],
    [4, 1080, 1920, 40],
  ])('%i players at %ix%i are in view, fairly and calmly', (count, width, height, mostStep) => {
    const { hidden, share, step, jump } = figuresOf(path, count, SplitScreen, { width, height });
    expect(hidden).toBe(0);
    expect(share).toBeGreaterThan(0.98);
    expect(step).toBeLessThan(mostStep);
    expect(jump).toBeLessThan(0.1);
  });

  test.each(Object.entries(rigs))('so are 4 under a rig: %s', (_, { rig, place }) => {
    const { hidden, share, step } = figuresOf(
      path,
      4,
      SplitScreen3D,
      { width: 1920, height: 1080, rig },
      place,
    );
    expect(hidden).toBe(0);
    expect(share).toBeGreaterThan(0.98);
    expect(step).toBeLessThan(60);
  });
});
