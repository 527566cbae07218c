import { Mesh, MeshGeometry, Texture } from 'pixi.js';
import type { TriangleSink } from '../shared/view-triangles.js';

/** A mesh that is traced anew for each use, in device pixels. */
export class Sheet implements TriangleSink {
  readonly geometry = new MeshGeometry({});
  readonly mesh = new Mesh({ geometry: this.geometry, texture: Texture.WHITE });
  #corners: number[] = [];

  constructor() {
    // A batch would be rebuilt for each change, and has a slower shader.
    this.geometry.batchMode = 'no-batch';
  }

  corner(x: number, y: number, coverage: number): void {
    this.#corners.push(x, y, coverage);
  }

  /** Uploads what was traced. */
  finish(uvOf: (x: number, y: number, coverage: number) => number[]): void {
    const { geometry } = this;
    const corners = this.#corners;
    const count = corners.length / 3;
    if (geometry.positions.length < 2 * count || geometry.indices.length !== geometry.positions.length / 2) {
      const capacity = 2 * count + 6;
      geometry.uvs = new Float32Array(2 * capacity);
      geometry.positions = new Float32Array(2 * capacity);
      geometry.indices = new Uint32Array(capacity).map((_, index) => index);
    }
    const { positions, uvs } = geometry;
    positions.fill(0);
    for (let index = 0; index < count; index++) {
      const x = (positions[2 * index] = corners[3 * index]);
      const y = (positions[2 * index + 1] = corners[3 * index + 1]);
      uvs.set(uvOf(x, y, corners[3 * index + 2]), 2 * index);
    }
    geometry.getBuffer('aPosition').update();
    geometry.getBuffer('aUV').update();
    corners.length = 0;
  }

  dispose(): void {
    this.mesh.destroy();
    this.geometry.destroy(true);
  }
}
