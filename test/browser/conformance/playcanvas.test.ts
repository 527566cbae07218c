import { isAtLeast } from 'couchcam/adapter';
import { PlayCanvasSplitScreen } from 'couchcam/playcanvas';
import * as pc from 'playcanvas';
import { add, aimAs, colorOf, createApp, createTruthCamera, drawAlone } from '../playcanvas/engine.js';
import { testConformance } from './suite/index.js';

const countListeners = (emitter) => [...emitter._callbacks.values()].flat().length;

testConformance({
  dimensions: 3,
  leavesToCollector: isAtLeast(pc.version, 2, 24) ? [] : ['VertexArray'],
  async create({ width, height, pixelRatio, tiles, background, options, onPass, onClick }) {
    const { app, canvas, resize, tick } = await createApp({ width, height, pixelRatio });
    const { scene, graphicsDevice: device } = app;
    const { camera } = add(app.root, { camera: { clearColor: colorOf(background) } });
    const truth = createTruthCamera(app, { clearColor: camera.clearColor });
    scene.on('prerender', (each) => each.layers.includes(pc.LAYERID_WORLD) && onPass());
    // Of all that the engine draws, only elements take clicks.
    for (const tile of tiles) {
      const look = { type: 'image', width: tile.width, height: tile.height, color: colorOf(tile.color) };
      const element = { ...look, pivot: [0, 1], useInput: true, layers: [pc.LAYERID_WORLD] };
      const entity = add(app.root, { element });
      entity.setPosition(tile.x, 0, tile.y);
      entity.setEulerAngles(-90, 0, 0);
      entity.element.on('mousedown', (event) => {
        const [from, to] = [0, 1000].map((distance) =>
          event.camera.screenToWorld(event.x, event.y, distance),
        );
        const { x, z } = new pc.Vec3().lerp(from, to, from.y / (from.y - to.y));
        onClick(tile, { x, y: z });
      });
    }
    tick();
    let split;
    return {
      canvas,
      attach: () => (split = new PlayCanvasSplitScreen(app, camera, options)),
      detach: () => split.dispose(),
      render(seconds) {
        try {
          tick(seconds);
        } finally {
          // After an error the engine takes its pass to be still open, and its debug build says so.
          device.insideRenderPass = false;
        }
      },
      fullScreen(frame, view) {
        aimAs(truth, frame, view);
        drawAlone(app, truth);
      },
      resize,
      state: () => [
        [camera.enabled, camera.layers, camera.priority, camera.fov, camera.nearClip, camera.renderTarget],
        [...camera.entity.getWorldTransform().data, ...camera.projectionOffset.toArray()],
        // The game's camera draws exactly when no split screen stands in for it.
        scene.layers.getLayerById(pc.LAYERID_WORLD).cameras.includes(camera) ===
          !app.root.findByName('couchcam'),
      ],
      resources: () => ({
        entities: app.root.children.length,
        cameras: app.systems.camera.cameras.length,
        layers: scene.layers.layerList.length,
        targets: device.targets.size,
        listeners: [app, scene, scene.layers, device, camera.entity].map(countListeners),
        wrappedMethods: [Object.hasOwn(device, 'setStencilState'), Object.hasOwn(camera, 'screenToWorld')],
      }),
      destroy: () => app.destroy(),
    };
  },
});
