import { Mesh, MeshGeometry, type Renderer, Texture } from 'pixi.js';
import { destroyGeometry } from './workarounds.js';

/** A mesh of triangles that is traced anew for each use, in device pixels. */
export class ScreenMesh {
  readonly geometry = new MeshGeometry({});
  readonly mesh = new Mesh({ geometry: this.geometry, texture: Texture.WHITE });
  readonly #positions: number[] = [];
  readonly #uvs: number[] = [];

  constructor() {
    // A batch would be rebuilt for each change, and has a slower shader.
    this.geometry.batchMode = 'no-batch';
  }

  /** Adds a corner, and its place in the texture. */
  add(x: number, y: number, u: number, v: number): void {
    this.#positions.push(x, y);
    this.#uvs.push(u, v);
  }

  /** Uploads what was traced. */
  finish(): void {
    const { geometry } = this;
    const count = this.#positions.length / 2;
    // A new geometry is a square, whose triangles share corners.
    if (geometry.indices.length < count || geometry.indices.length !== geometry.positions.length / 2) {
      const capacity = count + 6;
      geometry.uvs = new Float32Array(2 * capacity);
      geometry.positions = new Float32Array(2 * capacity);
      geometry.indices = new Uint32Array(capacity).map((_, index) => index);
    }
    geometry.positions.fill(0).set(this.#positions);
    geometry.uvs.set(this.#uvs);
    geometry.getBuffer('aPosition').update();
    geometry.getBuffer('aUV').update();
    this.#positions.length = this.#uvs.length = 0;
  }

  dispose(renderer: Renderer): void {
    this.mesh.destroy();
    destroyGeometry(renderer, this.geometry);
  }
}
