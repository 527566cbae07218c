import {
  CULLFACE_NONE,
  FUNC_ALWAYS,
  type GraphicsDevice,
  GraphNode,
  type Layer,
  Mesh,
  MeshInstance,
  PRIMITIVE_TRIANGLES,
  SEMANTIC_COLOR,
  SEMANTIC_POSITION,
  ShaderMaterial,
  type Texture,
} from 'playcanvas';

/** Adds a corner, in device pixels from the top left. Each three make a triangle. */
export type Corner = (x: number, y: number, color?: readonly number[]) => void;

const black = [0, 0, 0, 1];

/** The engine reads its shaders' declarations line by line. */
const shaderOf = (isCopy: boolean) => ({
  uniqueName: `couchcam${+isCopy}`,
  attributes: { aPosition: SEMANTIC_POSITION, aColor: SEMANTIC_COLOR },
  vertexGLSL: `attribute vec3 aPosition;
attribute vec4 aColor;
varying vec4 vColor;
void main(){vColor=aColor;gl_Position=vec4(aPosition.xy,aPosition.z*2.-1.,1.);}`,
  fragmentGLSL: `varying vec4 vColor;
${isCopy ? 'uniform sampler2D picture;' : ''}
void main(){gl_FragColor=${isCopy ? 'texelFetch(picture,ivec2(gl_FragCoord.xy),0)' : 'vColor'};}`,
  vertexWGSL: `attribute aPosition: vec3f;
attribute aColor: vec4f;
varying vColor: vec4f;
@vertex fn vertexMain(input: VertexInput) -> VertexOutput {var output: VertexOutput;
output.vColor=input.aColor;output.position=vec4f(input.aPosition,1.);return output;}`,
  fragmentWGSL: `varying vColor: vec4f;
${isCopy ? 'var picture: texture_2d<f32>;' : ''}
@fragment fn fragmentMain(input: FragmentInput) -> FragmentOutput {var output: FragmentOutput;
output.color=${isCopy ? 'textureLoad(picture,vec2i(input.position.xy),0)' : 'input.vColor'};return output;}`,
});

/** Triangles on the screen, in their corners' colours or with the pixels of a `picture`. It starts hidden. */
export class ScreenMesh {
  readonly material: ShaderMaterial;
  readonly #device: GraphicsDevice;
  readonly #layer: Layer;
  readonly #mesh: Mesh;
  readonly #instance: MeshInstance;
  #isEmpty = true;

  constructor(device: GraphicsDevice, layer: Layer, settings: Partial<ShaderMaterial>, picture?: Texture) {
    const material = (this.material = new ShaderMaterial(shaderOf(Boolean(picture))));
    Object.assign(material, { cull: CULLFACE_NONE, depthFunc: FUNC_ALWAYS }, settings);
    if (picture) material.setParameter('picture', picture);
    material.update();
    const mesh = (this.#mesh = new Mesh(device));
    mesh.clear(true);
    this.#device = device;
    this.#layer = layer;
    // An instance reads which streams its mesh has only once.
    this.fill(0, (corner) => corner(0, 0));
    this.#instance = Object.assign(new MeshInstance(mesh, material, new GraphNode()), {
      cull: false,
      visible: false,
    });
    layer.addMeshInstances([this.#instance], true);
  }

  /** Replaces the triangles. `depth` is from 0, the nearest, to 1. */
  fill(depth: number, trace: (corner: Corner) => void): this {
    const { width, height } = this.#device;
    const positions: number[] = [];
    const colors: number[] = [];
    trace((x, y, color = black) => {
      positions.push((2 * x) / width - 1, 1 - (2 * y) / height, depth);
      colors.push(color[0], color[1], color[2], color[3]);
    });
    this.#isEmpty = positions.length === 0;
    if (this.#isEmpty) return this;
    const mesh = this.#mesh;
    mesh.setPositions(positions);
    mesh.setColors(colors);
    mesh.update(PRIMITIVE_TRIANGLES, false);
    return this;
  }

  /** Every camera of the split screen has its layer, so it is shown only while its own is culled. */
  show(isShown: boolean): void {
    this.#instance.visible = isShown && !this.#isEmpty;
  }

  destroy(): void {
    this.#layer.removeMeshInstances([this.#instance]);
    this.#mesh.destroy();
    this.material.destroy();
  }
}
