import { Container, Mesh, MeshGeometry, type Renderer, type Texture } from 'pixi.js';

/** A mesh of triangles that is traced anew for each use, in device pixels. */
export interface ScreenMesh {
  /** Adds a corner, and its place in the texture. */
  add(x: number, y: number, u: number, v: number): void;
  /** Ends the tracing. */
  upload(): MeshGeometry;
  /** Draws what was traced on the canvas. If it `erases`, its transparent parts replace what is under them too. */
  draw(texture: Texture, blends: boolean, opacity?: number, erases?: boolean): void;
}

export function createScreenMesh(renderer: Renderer): ScreenMesh {
  const geometry = new MeshGeometry({});
  const mesh = new Mesh({ geometry });
  const eraser = new Mesh({ geometry, blendMode: 'erase' });
  const container = new Container({ children: [eraser, mesh] });
  // These never shrink, so that the buffers are seldom made anew. What is not traced is left without area.
  const positions: number[] = [];
  const uvs: number[] = [];
  let end = 0;
  // A batch would be rebuilt for each change, and has a slower shader.
  geometry.batchMode = 'no-batch';
  return {
    add(x, y, u, v) {
      positions[end] = x;
      uvs[end++] = u;
      positions[end] = y;
      uvs[end++] = v;
    },
    upload() {
      geometry.uvs = new Float32Array(uvs).fill(0, end);
      geometry.positions = new Float32Array(positions).fill(0, end);
      geometry.indices = new Uint32Array(uvs.length / 2).map((_, index) => index);
      end = 0;
      return geometry;
    },
    draw(texture, blends, opacity = 1, erases = false) {
      eraser.visible = erases;
      mesh.texture = texture;
      mesh.blendMode = erases ? 'add' : 'normal';
      mesh.state.blend = blends;
      container.alpha = opacity;
      container.scale = 1 / renderer.resolution;
      renderer.render({ container, clear: false });
    },
  };
}
