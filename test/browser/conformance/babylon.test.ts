import { PointerEventTypes } from '@babylonjs/core/Events/pointerEvents.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import { CreateGround } from '@babylonjs/core/Meshes/Builders/groundBuilder.js';
import { Scene } from '@babylonjs/core/scene.js';
import { BabylonSplitScreen } from 'couchcam/babylon';
import { createCamera, createEngine, drawFullScreen, unlit, whenReady } from '../babylon/engine.js';
import { testConformance } from './suite/index.js';

const countObservers = (owner) =>
  Object.values(owner).flatMap((field) => field?.observers?.filter((each) => !each._willBeUnregistered) ?? [])
    .length;

testConformance({
  dimensions: 3,
  async create({ width, height, pixelRatio, tiles, background, options, onPass, onClick }) {
    const engine = createEngine(width, height, pixelRatio);
    const canvas = engine.getRenderingCanvas();
    const scene = new Scene(engine);
    const camera = createCamera(scene);
    scene.clearColor = Color4.FromHexString(`${background}ff`);
    scene.onAfterDrawPhaseObservable.add(() => onPass());
    for (const tile of tiles) {
      const mesh = CreateGround('tile', tile, scene);
      mesh.position.set(tile.x + tile.width / 2, 0, tile.y + tile.height / 2);
      Object.assign(mesh, { material: unlit(scene, tile.color), metadata: tile });
    }
    scene.onPointerObservable.add(({ pickInfo: { pickedMesh, pickedPoint } }) => {
      onClick(pickedMesh.metadata, { x: pickedPoint.x, y: pickedPoint.z });
    }, PointerEventTypes.POINTERDOWN);
    await whenReady(scene);
    let split;
    return {
      canvas,
      async attach() {
        split = new BabylonSplitScreen(scene, options);
        await whenReady(scene);
        return split;
      },
      detach: () => split.dispose(),
      render: (seconds) => split.render(seconds),
      fullScreen: (frame, view) => drawFullScreen(scene, camera, frame, view),
      resize(width, height) {
        Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
        engine.resize();
      },
      state: () => [
        [scene.activeCamera.name, scene.activeCameras?.length, scene.cameraToUseForPointers?.name],
        [camera.fov, camera.mode, camera.minZ, camera.layerMask, camera.outputRenderTarget?.name],
        [camera.position, camera.getViewMatrix(), camera.getProjectionMatrix()].map((each) => [
          ...each.asArray(),
        ]),
        scene.getActiveMeshCandidates().length,
        [engine.getDepthBuffer(), engine.getStencilBuffer(), engine.alphaState.alphaBlend],
        [
          engine._gl.isEnabled(engine._gl.SCISSOR_TEST),
          engine._gl.getParameter(engine._gl.FRAMEBUFFER_BINDING),
        ],
      ],
      resources: () => ({
        cameras: scene.cameras.length,
        textures: [scene.textures.length, engine.getLoadedTexturesCache().length],
        renderPasses: engine.getRenderPassNames().filter(Boolean).length,
        observers: [scene, engine, camera].map(countObservers),
        wrappedMethods: ['render', 'pick'].filter((name) => Object.hasOwn(scene, name)),
      }),
      destroy: () => engine.dispose(),
    };
  },
});
