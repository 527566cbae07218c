import type { Frame3D } from 'couchcam';
import type { ThreeSplitScreen } from 'couchcam/three';
import * as THREE from 'three';
import { height, width } from './engine.js';

/** The usual way: the whole screen is drawn once for each view, into a target, and the results are masked. */
export class FullFrame {
  readonly #renderer: THREE.WebGLRenderer;
  readonly #masks = new THREE.Scene();
  readonly #camera: THREE.OrthographicCamera;
  readonly #layers: { target: THREE.WebGLRenderTarget; mask: THREE.Mesh }[] = [];

  constructor(renderer: THREE.WebGLRenderer, antialias: boolean) {
    this.#renderer = renderer;
    this.#camera = new THREE.OrthographicCamera(0, width, 0, height, -1, 1);
    for (let k = 0; k < 32; k++) {
      const target = new THREE.WebGLRenderTarget(width, height, { samples: antialias ? 4 : 0 });
      const geometry = new THREE.BufferGeometry()
        .setAttribute('position', new THREE.BufferAttribute(new Float32Array(3 * 256), 3))
        .setAttribute('uv', new THREE.BufferAttribute(new Float32Array(2 * 256), 2));
      const mask = new THREE.Mesh(
        geometry,
        new THREE.MeshBasicMaterial({ map: target.texture, side: THREE.DoubleSide, depthTest: false }),
      );
      mask.frustumCulled = false;
      this.#masks.add(mask);
      this.#layers.push({ target, mask });
    }
  }

  /** `drawView` draws a whole screen into the renderer's target. */
  draw(
    split: ThreeSplitScreen,
    frame: Frame3D<THREE.Object3D>,
    drawView: (camera: THREE.Camera, index: number) => void,
  ): void {
    for (const [index, { target, mask }] of this.#layers.entries()) {
      const view = frame.views[index];
      mask.visible = view !== undefined;
      if (!view) continue;
      this.#renderer.setRenderTarget(target);
      drawView(split.cameraFor(view), index);
      const { position, uv } = mask.geometry.attributes;
      const corners = view.polygons.flatMap((polygon) =>
        polygon.slice(2).flatMap((corner, k) => [polygon[0], polygon[k + 1], corner]),
      );
      for (const [k, { x, y }] of corners.entries()) {
        position.setXY(k, x, y);
        uv.setXY(k, x / frame.width, 1 - y / frame.height);
      }
      position.needsUpdate = uv.needsUpdate = true;
      mask.geometry.setDrawRange(0, corners.length);
    }
    this.#renderer.setRenderTarget(null);
    this.#renderer.render(this.#masks, this.#camera);
  }
}
