import { PlayCanvasSplitScreen } from 'couchcam/playcanvas';
import { expect, test, vi } from 'vitest';

const engine = vi.hoisted(() => ({ version: '' }));
vi.mock('playcanvas', async (importOriginal) => ({
  ...(await importOriginal()),
  get version() {
    return engine.version;
  },
}));

test.for(['1.77.0', '2.21.4', '3.0.0-beta.1'])('PlayCanvas %s is refused by name', (version) => {
  engine.version = version;
  expect(() => new PlayCanvasSplitScreen({}, {})).toThrow(
    `couchcam/playcanvas needs PlayCanvas 2.22 or a later 2.x, but this is version ${version}`,
  );
});
