import * as THREE from 'three';
import { gridBoxes, height, width } from './engine.js';
import { fovWithin, options } from './solid-world.js';

/** Draws through a camera into the renderer's viewport, which is the box of this index. */
type Draw = (camera: THREE.Camera, index: number) => void;

/** The scissor loops that a three.js game writes for itself. */
export function scissorLoops(
  renderer: Pick<THREE.WebGLRenderer, 'setViewport' | 'setScissor' | 'setScissorTest'>,
  { scene, sun, players }: { scene: THREE.Scene; sun: THREE.DirectionalLight; players: THREE.Object3D[] },
  draw: Draw,
) {
  const { distance, height: rise } = options.rig;
  const boxes = gridBoxes(players.length);
  const cameras = boxes.map(
    (box) =>
      new THREE.PerspectiveCamera(
        THREE.MathUtils.radToDeg(fovWithin(box)),
        box.width / box.height,
        0.1,
        2000,
      ),
  );

  function plainLoop(): void {
    renderer.setScissorTest(true);
    for (const [k, box] of boxes.entries()) {
      const { position } = players[k];
      cameras[k].position.set(position.x, position.y + rise, position.z + distance);
      cameras[k].lookAt(position);
      renderer.setViewport(box.x, height - box.y - box.height, box.width, box.height);
      renderer.setScissor(box.x, height - box.y - box.height, box.width, box.height);
      draw(cameras[k], k);
    }
    renderer.setScissorTest(false);
    renderer.setViewport(0, 0, width, height);
  }

  /** Matrices and the shadow map are done once. */
  function tunedLoop(): void {
    scene.updateMatrixWorld();
    scene.matrixWorldAutoUpdate = sun.shadow.autoUpdate = false;
    sun.shadow.needsUpdate = true;
    plainLoop();
    scene.matrixWorldAutoUpdate = sun.shadow.autoUpdate = true;
  }

  return { plainLoop, tunedLoop };
}
