/** @module-tag smoke */
// Runs with the engine sets that have `postprocessing`, which does not accept the newest three.js.
import { Bloom, DepthOfField, EffectComposer, N8AO, Vignette } from '@react-three/postprocessing';
import { splitComposer, useAddon } from 'couchcam/react-three/addons';
import { centerEffect } from 'couchcam/three/addons';
import { createElement as h } from 'react';
import { expect, test } from 'vitest';
import { colorAt, comparePixels, readPixels } from '../support/pixels.js';
import { expectViewsToMatch, places, start, startPlain } from './game.js';

const box = (position, color, size = 1) =>
  h('mesh', { position, scale: size }, h('boxGeometry'), h('meshBasicMaterial', { color }));
const world = [
  h('color', { attach: 'background', args: ['#123'] }),
  box([0, -50.5, 0], '#666', 100),
  ...places.flatMap(([x, y, z]) => [box([x, y, z], 'white'), box([x + 1.5, y, z - 6], 'red')]),
];

const Effects = ({ children, ...props }) =>
  h(EffectComposer, { ref: useAddon(splitComposer), multisampling: 0, ...props }, children);
const divider = { width: 2, color: '#0f0' };

test.for([
  ['bloom', () => h(Bloom, { luminanceThreshold: 0.5, intensity: 3, mipmapBlur: true, levels: 3 })],
  ['depth of field', () => h(DepthOfField, { worldFocusDistance: 6, worldFocusRange: 4, bokehScale: 4 })],
  ['ambient occlusion', () => h(N8AO, { aoRadius: 1, intensity: 4, aoSamples: 8, denoiseSamples: 2 })],
])('with %s, each view is as one camera shows it, and dividers are on top', async ([, effect]) => {
  const game = await start({ flat: true });
  await game.play({ divider }, ...world);
  const without = game.shoot();
  await game.play({ divider }, ...world, h(Effects, null, effect()));
  const alone = h(EffectComposer, { multisampling: 0 }, effect());
  const image = await expectViewsToMatch(game, () => [...world, alone], { flat: true });
  expect(comparePixels(image, without, { tolerance: 8 }).different).toBeGreaterThan(200);
  for (const { from, to } of game.split().frame.dividers)
    expect(colorAt(image, (from.x + to.x) / 2, (from.y + to.y) / 2)).toEqual([0, 255, 0, 255]);
});

test('a vignette is centred on each view, as on a screen of that size', async () => {
  const white = h('color', { attach: 'background', args: ['white'] });
  const { play, shoot } = await start({ flat: true });
  const Centred = () => h(Vignette, { ref: useAddon(centerEffect) });
  await play({ layout: 'vertical' }, white, h(Effects, null, h(Centred)));
  const image = shoot();
  const plain = await startPlain({ flat: true, width: 80 });
  await plain.show(white, h(EffectComposer, { multisampling: 0 }, h(Vignette)));
  plain.step();
  for (const left of [0, 80, 160]) {
    const context = new OffscreenCanvas(80, 160).getContext('2d');
    context.putImageData(image, -left, 0);
    const view = context.getImageData(0, 0, 80, 160);
    expect(comparePixels(view, readPixels(plain.canvas), { tolerance: 2 }).different).toBe(0);
  }
  expect(colorAt(image, 120, 80)[0] - colorAt(image, 82, 2)[0]).toBeGreaterThan(50);
});

test('views are drawn plainly while the composer is disabled, and once it has gone', async () => {
  const { play, shoot } = await start({ flat: true });
  await play({ divider }, ...world);
  const plain = shoot();
  const bloom = h(Bloom, { luminanceThreshold: 0.5, intensity: 3 });
  const isPlain = async (...effects) => {
    await play({ divider }, ...world, ...effects);
    return comparePixels(shoot(), plain).different === 0;
  };
  expect(await isPlain(h(Effects, null, bloom))).toBe(false);
  expect(await isPlain(h(Effects, { enabled: false }, bloom))).toBe(true);
  expect(await isPlain()).toBe(true);
});
