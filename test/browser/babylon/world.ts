import { DirectionalLight } from '@babylonjs/core/Lights/directionalLight.js';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { CreateGround } from '@babylonjs/core/Meshes/Builders/groundBuilder.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { Scene } from '@babylonjs/core/scene.js';
import { BabylonSplitScreen } from 'couchcam/babylon';
import { expect, onTestFinished } from 'vitest';
import { expectSame, pixelsOf } from '../conformance/suite/world.js';
import { comparePixels, readPixels } from '../support/pixels.js';
import { createCamera, createEngine, drawFullScreen, whenReady } from './engine.js';

/** Lit boxes on a floor, and three players far enough apart to have slanted views. */
export function createWorld({ rightHanded = false, boxCount = 121, engine = createEngine(240, 160) } = {}) {
  const canvas = engine.getRenderingCanvas();
  onTestFinished(() => {
    engine.dispose();
    canvas.remove();
  });
  const scene = Object.assign(new Scene(engine), { useRightHandedSystem: rightHanded });
  const camera = Object.assign(createCamera(scene), { maxZ: 100 });
  new HemisphericLight('sky', Vector3.Up(), scene).intensity = 0.4;
  const sun = new DirectionalLight('sun', new Vector3(1, -1, 0.4), scene);
  Object.assign(sun, { position: new Vector3(-30, 30, -12), intensity: 0.7 });
  const materials = [0, 60, 130, 210, 290].map((hue) =>
    Object.assign(new StandardMaterial('paint', scene), { diffuseColor: Color3.FromHSV(hue, 0.6, 1) }),
  );
  const ground = Object.assign(CreateGround('ground', { width: 90, height: 90 }, scene), {
    material: materials[2],
  });
  const boxes = Array.from({ length: boxCount }, (_, index) => {
    const box = CreateBox('box', { size: 1.2, height: 2 + (index % 3) }, scene);
    box.position.set(4 * (index % 11) - 20, 1, 4 * Math.floor(index / 11) - 20);
    return Object.assign(box, { material: materials[index % 5] });
  });
  const players = [
    [-14, -6],
    [14, -10],
    [2, 14],
  ].map(([x, z]) => Object.assign(new TransformNode('player', scene), { position: new Vector3(x, 0, z) }));

  const inFrame = (draw) => {
    engine.beginFrame();
    draw();
    engine.endFrame();
    return readPixels(canvas);
  };
  const world = {
    engine,
    canvas,
    scene,
    camera,
    sun,
    ground,
    boxes,
    materials,
    players,
    split: undefined,
    /** The picture that `start` ended on. */
    settled: undefined,
    shoot: () => inFrame(() => scene.render()),
    /** Draws the last frame again, with no update. */
    draw: () => inFrame(() => world.split.draw(world.split.frame)),
    truthOf: (view) => inFrame(() => drawFullScreen(scene, camera, world.split.frame, view)),
    /** A frame may ask for more shaders, and so may the first frame that has them. */
    async settle() {
      await whenReady(scene);
      for (let last; ;) {
        const image = world.shoot();
        if ((await whenReady(scene)) && last && !comparePixels(image, last).different) return image;
        last = image;
      }
    },
    async start(options = {}) {
      const usual = { players, rig: { distance: 7, height: 9 }, divider: { width: 0 }, transition: 0 };
      world.split = new BabylonSplitScreen(scene, { ...usual, ...options });
      world.settled = await world.settle();
      return world.split;
    },
    async expectViewsToMatch({ image = world.shoot(), prepare = (_view) => {} } = {}) {
      const { frame } = world.split;
      expect(frame.views.length).toBeGreaterThan(1);
      for (const view of frame.views) {
        prepare(view);
        await expectSame(image, world.truthOf(view), pixelsOf(frame, view, image));
      }
      return image;
    },
  };
  return world;
}
