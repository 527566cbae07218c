import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { coverBox, snapBox } from '../../src/adapters/shared/device-box.js';
import { FrameClock } from '../../src/adapters/shared/frame-clock.js';
import { separateOptions } from '../../src/adapters/shared/separate-options.js';
import { OTHER_CHOICES, positive } from '../../src/support/checks.js';

afterEach(() => vi.useRealTimers());

test('the clock times frames, yields to a given step, and treats a long gap as a pause', () => {
  vi.useFakeTimers();
  const clock = new FrameClock();
  const after = (milliseconds, step?) => {
    vi.advanceTimersByTime(milliseconds);
    return clock.tick(step);
  };
  expect([after(500), after(20), after(20, 3), after(10), after(9000)]).toEqual([0, 0.02, 3, 0.01, 0.25]);
});

test('snapped neighbours meet, and a cover holds its box', () => {
  const length = fc.integer({ min: 1, max: 9000 }).map((tenths) => tenths / 10);
  const property = fc.property(length, length, fc.constantFrom(1, 1.25, 1.5, 2), (x, width, ratio) => {
    const box = { x, y: x, width, height: width };
    const first = snapBox(box, ratio, ratio, {});
    const second = snapBox({ ...box, x: x + width, y: x + width }, ratio, ratio, {});
    expect([first.x + first.width, first.y + first.height]).toEqual([second.x, second.y]);
    const cover = coverBox(box, ratio, ratio, {});
    expect(cover.x).toBeLessThanOrEqual(x * ratio + 1e-6);
    expect(cover.y + cover.height).toBeGreaterThanOrEqual((x + width) * ratio - 1e-6);
    expect(cover.width).toBeLessThan(width * ratio + 2);
  });
  fc.assert(property, { seed: 1 });
});

test('an adapter checks its own options and passes on the rest', () => {
  const checks = { far: positive };
  expect(separateOptions({ far: 9, zoom: 2 }, checks)).toEqual({
    own: { far: 9 },
    core: { zoom: 2, [OTHER_CHOICES]: checks },
  });
  expect(() => separateOptions({ far: -1 }, checks)).toThrow(/far must be .* got -1/);
  expect(() => separateOptions({}, checks, 'far')).toThrow(/far must be/);
  expect(() => separateOptions(null, checks)).toThrow(/options must be an object/);
});
