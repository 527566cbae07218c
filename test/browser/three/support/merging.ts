import { centerEffect } from 'couchcam/three/addons';
import { expect } from 'vitest';
import { countJumps } from '../../support/merging';
import { comparePixels, readPixels } from '../../support/pixels';
import { height, nextFrame, plainCamera, setUp, width } from './world';

/** Walks one of two players to the other. The last frame of two views must look like the first of one. */
export function expectNoJumpInMerge({ split, renderer, players: [anna, ben] }) {
  let before;
  for (let step = 0; step < 1000; step++) {
    ben.position.lerp(anna.position, 0.01);
    const frame = split.update(1 / 60);
    if (frame.dividers[0]?.strength > 0.1) continue;
    split.draw(frame);
    const image = readPixels(renderer.domElement);
    if (frame.views.length === 1) return expect(countJumps(before, image)).toBeLessThan(20);
    before = image;
  }
  throw new Error('The views never merged');
}

/** Each quarter of a grid must be what one camera draws on a canvas of that size, through `composerFor(camera)`. */
export async function expectOwnScreens({ split, renderer }, composerFor, tolerance) {
  // The edges of shadows round differently on a canvas of another size.
  renderer.shadowMap.enabled = false;
  await nextFrame();
  const frame = split.render(0);
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.putImageData(readPixels(renderer.domElement), 0, 0);

  renderer.setSize(width / 2, height / 2);
  for (const view of frame.views) {
    const { x, y } = view.box;
    const camera = plainCamera(frame, view);
    Object.assign(camera.view, { width: width / 2, height: height / 2 });
    camera.view.offsetX += x;
    camera.view.offsetY += y;
    camera.updateProjectionMatrix();
    await nextFrame();
    composerFor(camera).render();
    const ours = context.getImageData(x, y, width / 2, height / 2);
    expect(comparePixels(ours, readPixels(renderer.domElement), { tolerance }).different).toBeLessThan(20);
  }
}

/** `create(game, camera)` returns a composer, and the effect in it that is to be centred. */
export async function expectCenteredViews(create, options = {}) {
  const game = setUp({ count: 4, layout: 'grid', ...options });
  const { split } = game;
  const composers = [];
  for (const view of split.update(0).views) {
    const { composer, effect } = create(game, split.cameraFor(view));
    composers[view.id] = composer;
    centerEffect(split, effect);
  }
  split.configure({ composerOf: (view) => composers[view.id] });
  await expectOwnScreens(game, (camera) => create(game, camera).composer, 4);
}
