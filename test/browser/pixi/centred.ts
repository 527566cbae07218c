import { effectBox } from 'couchcam/adapter';
import { centerEffect } from 'couchcam/pixi/addons';
import * as filters from 'pixi-filters';
import * as PIXI from 'pixi.js';
import { expect, test } from 'vitest';
import { expectSame, pixelsOf, truthOf } from '../conformance/suite/world.js';
import { setUp } from './level.js';

export const vignette = () =>
  new filters.CRTFilter({ lineWidth: 0, noise: 0, vignetting: 0.3, vignettingBlur: 0.6 });

/** Each has a filter, and a way to centre it on a box by hand with one camera. */
const cases = {
  'a vignette': [vignette],
  'a bulge': [() => new filters.BulgePinchFilter({ radius: 30, strength: 0.5 })],
  'a twist, whose centre is in pixels': [
    () => new filters.TwistFilter({ offset: { x: 120, y: 80 }, radius: 30, angle: 1, padding: 0 }),
    (filter, { x, y, width, height }) => (filter.offset = { x: x + width / 2, y: y + height / 2 }),
  ],
};

export function testCentredFilters(appOptions, ...names) {
  test.for(names.length > 0 ? names : Object.keys(cases))(
    'gives each view %s, as one camera would with that view for its screen',
    async (name) => {
      const [create, moveTo] = cases[name];
      const { app, world, players, split, shoot, game } = await setUp({ transition: 0 }, appOptions);
      const [ours, theirs] = [create(), create()];
      const { resolution } = app.renderer;
      ours.resolution = theirs.resolution = resolution;
      centerEffect(split, ours);
      for (const layout of ['voronoi', 'grid']) {
        split.configure({ layout, players: players.slice(0, layout === 'grid' ? 2 : 3) });
        Object.assign(world, { filters: [ours], filterArea: new PIXI.Rectangle(-900, -900, 1800, 1800) });
        const image = shoot();
        const { frame } = split;
        for (const view of frame.views) {
          const box = effectBox(frame, view);
          const area = new PIXI.Rectangle(
            ...[box.x, box.y, box.width, box.height].map(
              (length) => Math.round(length * resolution) / resolution,
            ),
          );
          moveTo?.(theirs, box);
          theirs.clipToViewport = false;
          world.filters = [];
          Object.assign(app.stage, { filters: [theirs], filterArea: moveTo ? app.screen : area });
          const isInView = pixelsOf(frame, view, image);
          const truth = truthOf(game, frame, view);
          app.stage.filters = [];
          await expectSame(
            image,
            truth,
            (x, y) => area.contains(x / resolution, y / resolution) && isInView(x, y),
          );
        }
      }
      expect(app.renderer.name).toBe(appOptions.preference ?? 'webgl');
    },
  );
}
