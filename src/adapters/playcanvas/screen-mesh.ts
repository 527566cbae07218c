import * as pc from 'playcanvas';
import type { Overrides } from '../../adapter/index.js';
import type { Shared } from './cameras.js';

/** Adds a corner, in device pixels from the top left. Each three make a triangle. */
export type Corner = (x: number, y: number, color?: readonly number[]) => void;

/** Replaces a mesh's triangles, at a `depth` from 0, the nearest, to 1. Returns its instance, unless it has none now. */
export type Fill = (trace: (corner: Corner) => void, depth?: number) => pc.MeshInstance[];

const shaderOf = (picture?: pc.Texture) => ({
  uniqueName: `couchcam${!picture}`,
  attributes: { position: pc.SEMANTIC_POSITION, color: pc.SEMANTIC_COLOR },
  vertexGLSL: `attribute vec3 position;
attribute vec4 color;
varying vec4 tint;
void main(){tint=color;gl_Position=vec4(position.xy,position.z*2.-1.,1.);}`,
  fragmentGLSL: picture
    ? `uniform sampler2D picture;
void main(){gl_FragColor=texelFetch(picture,ivec2(gl_FragCoord.xy),0);}`
    : `varying vec4 tint;
void main(){gl_FragColor=tint;}`,
  vertexWGSL: `attribute position:vec3f;
attribute color:vec4f;
varying tint:vec4f;
@vertex fn vertexMain(input:VertexInput)->VertexOutput{var output:VertexOutput;output.tint=input.color;output.position=vec4f(input.position,1.);return output;}`,
  fragmentWGSL: `${picture ? 'var picture:texture_2d<f32>' : 'varying tint:vec4f'};
@fragment fn fragmentMain(input:FragmentInput)->FragmentOutput{var output:FragmentOutput;output.color=${picture ? 'textureLoad(picture,vec2i(input.position.xy),0)' : 'input.tint'};return output;}`,
});

/**
 * Makes a mesh on the screen, in its corners' colours or with the pixels of a `picture`, until `overrides` are restored.
 * It is hidden, since every camera of the split screen has its layer.
 */
export function createScreenMesh(
  { app: { graphicsDevice: device }, root, layer }: Shared,
  overrides: Overrides,
  settings: Partial<pc.ShaderMaterial>,
  picture?: pc.Texture,
): Fill {
  const material = new pc.ShaderMaterial(shaderOf(picture));
  Object.assign(material, { cull: pc.CULLFACE_NONE, depthFunc: pc.FUNC_ALWAYS }, settings);
  if (picture) material.setParameter('picture', picture);
  const mesh = new pc.Mesh(device);
  mesh.clear(true);
  const instances: pc.MeshInstance[] = [];
  overrides.onRestore(() => {
    layer.removeMeshInstances(instances);
    mesh.destroy();
    material.destroy();
  });
  return (trace, depth = 0) => {
    const positions: number[] = [];
    const colors: number[] = [];
    trace((x, y, color = [0, 0, 0, 0]) => {
      positions.push((2 * x) / device.width - 1, 1 - (2 * y) / device.height, depth);
      colors.push(...color);
    });
    if (positions.length === 0) return [];
    mesh.setPositions(positions);
    mesh.setColors(colors);
    mesh.update();
    // An instance reads which streams its mesh has when it is made.
    instances[0] ??= Object.assign(new pc.MeshInstance(mesh, material, root), {
      cull: false,
      visible: false,
    });
    layer.addMeshInstances(instances);
    return instances;
  };
}
