import { ThreeSplitScreen } from 'couchcam/three';
import * as THREE from 'three';
import { plainCamera } from '../three/support/world.js';
import { testConformance } from './suite/index.js';

testConformance({
  dimensions: 3,
  create({ width, height, pixelRatio, tiles, background, options, onPass, onClick }) {
    const renderer = new THREE.WebGLRenderer();
    renderer.setPixelRatio(pixelRatio);
    renderer.setSize(width, height);
    renderer.setClearColor(background);
    const scene = new THREE.Scene();
    scene.onBeforeRender = () => onPass();
    const square = new THREE.PlaneGeometry().rotateX(-Math.PI / 2).translate(0.5, 0, 0.5);
    for (const tile of tiles) {
      const mesh = new THREE.Mesh(square, new THREE.MeshBasicMaterial({ color: tile.color }));
      mesh.position.set(tile.x, 0, tile.y);
      mesh.scale.set(tile.width, 1, tile.height);
      scene.add(Object.assign(mesh, { userData: tile }));
    }
    let split;
    renderer.domElement.onpointerdown = ({ offsetX: x, offsetY: y }) => {
      const raycaster = new THREE.Raycaster();
      const pointer = new THREE.Vector2((2 * x) / split.width - 1, 1 - (2 * y) / split.height);
      raycaster.setFromCamera(pointer, split.cameraFor(split.frame.viewAt({ x, y })));
      const [{ object, point }] = raycaster.intersectObject(scene);
      onClick(object.userData, { x: point.x, y: point.z });
    };
    return {
      canvas: renderer.domElement,
      attach: () => (split = new ThreeSplitScreen(renderer, scene, options)),
      detach: () => split.dispose(),
      render: (seconds) => split.render(seconds),
      fullScreen: (frame, view) => renderer.render(scene, plainCamera(frame, view)),
      resize: (width, height) => renderer.setSize(width, height),
      state: () => [
        renderer.getViewport(new THREE.Vector4()),
        renderer.getScissor(new THREE.Vector4()),
        renderer.getScissorTest(),
        renderer.getRenderTarget(),
        renderer.getClearColor(new THREE.Color()),
        renderer.autoClear,
        renderer.info.autoReset,
        renderer.shadowMap.autoUpdate,
        scene.matrixWorldAutoUpdate,
        scene.children.length,
      ],
      resources: () => ({ ...renderer.info.memory, programs: renderer.info.programs.length }),
      destroy() {
        renderer.dispose();
        renderer.forceContextLoss();
      },
    };
  },
});
