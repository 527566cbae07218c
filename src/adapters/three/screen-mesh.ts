import {
  BufferGeometry,
  CustomBlending,
  DoubleSide,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
  NoBlending,
  OneFactor,
  type RenderTarget,
  type Texture,
  Vector4,
} from 'three';

/** Position, texture coordinate and colour. */
const stride = 9;
/** Every GPU can place a corner on this fraction of a pixel. One that it had to move would blur the texture. */
const subpixels = 16;
const white = { r: 1, g: 1, b: 1 };

/** Multiplies its map, if it has one, by the vertex colours, writes its `depths`, and does nothing else. */
export type FlatMaterial = Material & { map: Texture | null; depths?: Texture | null };

/** Flat triangles over the screen, made anew for each frame. Colours and maps have premultiplied alpha. */
export class ScreenMesh {
  readonly mesh: Mesh<BufferGeometry, FlatMaterial>;
  /** The texture coordinate of the screen's top left (x, y), and its change for each device pixel (z, w). */
  readonly mapping = new Vector4();
  #buffer = new InterleavedBuffer(new Float32Array(0), stride);
  #width = 1;
  #height = 1;
  #opacity = 1;

  constructor(material: FlatMaterial) {
    material.setValues({
      vertexColors: true,
      transparent: true,
      depthTest: false,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
      blendSrc: OneFactor,
    });
    this.mesh = new Mesh(new BufferGeometry(), material);
    this.mesh.frustumCulled = false;
    this.#grow(0);
  }

  /** An opaque mesh replaces what is under it, alpha and all. */
  begin(width: number, height: number, opacity: number): void {
    this.#width = width;
    this.#height = height;
    this.#buffer.needsUpdate = true;
    this.#opacity = opacity;
    this.mesh.material.blending = opacity < 1 ? CustomBlending : NoBlending;
    this.mesh.geometry.drawRange.count = 0;
  }

  /** An opaque mesh also puts back the picture's depths, if they were kept. */
  show({ texture, depthTexture }: RenderTarget): void {
    const { material } = this.mesh;
    material.map = texture;
    material.depths = this.#opacity === 1 ? depthTexture : null;
    material.depthTest = material.depthWrite = Boolean(material.depths);
  }

  /** Adds a corner, in device pixels. Its colour is not premultiplied yet. */
  readonly corner = (x: number, y: number, alpha = this.#opacity, { r, g, b } = white): void => {
    const { count } = this.mesh.geometry.drawRange;
    if (count === this.#buffer.count) this.#grow(count);
    this.mesh.geometry.drawRange.count++;
    const { mapping } = this;
    const { array } = this.#buffer;
    const at = count * stride;
    x = Math.round(x * subpixels) / subpixels;
    y = Math.round(y * subpixels) / subpixels;
    array[at] = (2 * x) / this.#width - 1;
    array[at + 1] = 1 - (2 * y) / this.#height;
    array[at + 3] = mapping.x + mapping.z * x;
    array[at + 4] = mapping.y + mapping.w * y;
    array[at + 5] = alpha * r;
    array[at + 6] = alpha * g;
    array[at + 7] = alpha * b;
    array[at + 8] = alpha;
  };

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }

  #grow(count: number): void {
    const array = new Float32Array(stride * Math.max(96, 2 * count));
    array.set(this.#buffer.array);
    const buffer = (this.#buffer = new InterleavedBuffer(array, stride));
    this.mesh.geometry.dispose();
    this.mesh.geometry = new BufferGeometry()
      .setAttribute('position', new InterleavedBufferAttribute(buffer, 3, 0))
      .setAttribute('uv', new InterleavedBufferAttribute(buffer, 2, 3))
      .setAttribute('color', new InterleavedBufferAttribute(buffer, 4, 5));
    this.mesh.geometry.setDrawRange(0, count);
  }
}
