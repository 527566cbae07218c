import { SplitScreen } from 'couchcam/react-three';
import { act, createElement as h, createRef } from 'react';
import * as THREE from 'three';
import { createApp } from '../react-three/root.js';
import { plainCamera } from '../three/support/world.js';
import { testConformance } from './suite/index.js';

testConformance({
  dimensions: 3,
  repeatsPictures: true,
  async create({ width, height, pixelRatio, tiles, background, options, onPass, onClick }) {
    const app = await createApp({ width, height, dpr: pixelRatio, flat: true });
    const { gl, scene, camera, raycaster } = app.state();
    gl.setClearColor(background);
    scene.onBeforeRender = () => onPass();
    const geometry = new THREE.PlaneGeometry().rotateX(-Math.PI / 2).translate(0.5, 0, 0.5);
    const meshes = tiles.map((tile) => {
      const place = { position: [tile.x, 0, tile.y], scale: [tile.width, 1, tile.height] };
      const onTile = ({ point }) => onClick(tile, { x: point.x, y: point.z });
      return h(
        'mesh',
        { geometry, ...place, onClick: onTile },
        h('meshBasicMaterial', { color: tile.color }),
      );
    });
    const world = h('group', null, ...meshes);
    await app.show(world);
    const ref = createRef();
    return {
      canvas: app.canvas,
      async attach() {
        await app.show(world, h(SplitScreen, { ...options, ref }));
        return ref.current;
      },
      detach: () => app.show(world),
      render: app.step,
      fullScreen: (frame, view) => gl.render(scene, plainCamera(frame, view)),
      resize: (width, height) => act(async () => app.state().setSize(width, height)),
      state: () => [
        [gl.getViewport(new THREE.Vector4()), gl.getScissorTest(), gl.getRenderTarget(), gl.autoClear],
        [scene.matrixWorldAutoUpdate, scene.children.length, raycaster.layers.mask],
        // The default camera follows a view for as long as there is a split screen.
        !ref.current && camera.matrixWorld.elements.map((value) => value.toFixed(9)),
      ],
      resources: () => ({
        ...gl.info.memory,
        programs: gl.info.programs.length,
        subscribers: app.state().internal.subscribers.length,
        wrapsRaycaster: Object.hasOwn(raycaster, 'setFromCamera'),
      }),
      destroy: app.destroy,
    };
  },
});
