import type { Material, MaterialParameters, Texture } from 'three';
import type { Size } from '../../index.js';
import type { Resources } from './backend.js';
import {
  BufferGeometry,
  CustomBlending,
  DoubleSide,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  NoBlending,
  OneFactor,
} from './engine.js';

/** Position and colour. */
const stride = 7;
/** Every GPU can place a corner on this fraction of a pixel. One that it had to move would blur the texture. */
const subpixels = 16;

/** Multiplies its map, if it has one, by the vertex colours, writes its `depths`, and does nothing else. */
export type FlatMaterial = Material & { map: Texture | null; depths?: Texture | null };

/**
 * Flat triangles over the screen, made anew for each frame. Positions run from 0 to 1, from the top left, and a map
 * spans the screen. Colours and maps have premultiplied alpha.
 */
export type ScreenMesh = Mesh<BufferGeometry, FlatMaterial>;

export function createScreenMesh(
  material: FlatMaterial,
  resources: Resources,
  settings: MaterialParameters,
): ScreenMesh {
  material.setValues({
    vertexColors: true,
    transparent: true,
    depthTest: false,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
    blendSrc: OneFactor,
    ...settings,
  });
  const mesh = new Mesh(createGeometry(96), material);
  mesh.frustumCulled = false;
  resources.add(material).add({ dispose: () => mesh.geometry.dispose() });
  return mesh;
}

function createGeometry(corners: number): BufferGeometry {
  const buffer = new InterleavedBuffer(new Float32Array(stride * corners), stride);
  return new BufferGeometry()
    .setAttribute('position', new InterleavedBufferAttribute(buffer, 3, 0))
    .setAttribute('uv', new InterleavedBufferAttribute(buffer, 2, 0))
    .setAttribute('color', new InterleavedBufferAttribute(buffer, 4, 3));
}

/**
 * Empties a mesh, and returns a function that adds a corner, in pixels of the screen and with a colour that is white
 * by default. An opaque mesh replaces what is under it, alpha and all.
 */
export function refill(
  mesh: ScreenMesh,
  { width, height }: Size,
  opacity: number,
): (x: number, y: number, ...rgba: number[]) => void {
  let { position } = mesh.geometry.attributes;
  let count = (mesh.geometry.drawRange.count = 0);
  position.needsUpdate = true;
  mesh.material.blending = opacity < 1 ? CustomBlending : NoBlending;
  return (x, y, r = opacity, g = r, b = r, alpha = r) => {
    const { array } = position;
    if (count === position.count) {
      mesh.geometry.dispose();
      mesh.geometry = createGeometry(2 * count);
      ({ position } = mesh.geometry.attributes);
      position.array.set(array);
    }
    position.setXY(
      count,
      Math.round(x * subpixels) / subpixels / width,
      Math.round(y * subpixels) / subpixels / height,
    );
    mesh.geometry.attributes.color.setXYZW(count, r, g, b, alpha);
    mesh.geometry.drawRange.count = ++count;
  };
}
