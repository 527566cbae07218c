import type { RenderTarget, ShaderMaterial } from 'three';

/** The fields that tell apart the passes of three.js and of postprocessing. */
export interface KnownPass {
  enabled?: boolean;
  name?: string;
  material?: Partial<ShaderMaterial> | null;
  _materialWeights?: ShaderMaterial;
  /** Its name in older revisions. */
  materialWeights?: ShaderMaterial;
  effects?: Effect[];
  separableBlurMaterials?: unknown;
}

/** An effect of postprocessing. */
interface Effect {
  name: string;
  fragmentShader: string;
  samples?: number;
  weightsMaterial?: { orthogonalSearchSteps: number };
  adaptiveLuminancePass?: { enabled: boolean };
}

const fxaaTexels = 16;
/** Each step of SMAA's search along an edge covers two texels, and its other stages read a few more. */
const smaaTexels = (steps: number): number => 2 * steps + 8;

/** Comments, and the ways in which a shader may name its input and still read only the pixel that it writes. */
const inPlace =
  /\/\/.*|\/\*[^]*?\*\/|(uniformsampler2DtDiffuse|(varying|in)vec2vUv);|texture(2D)?\(tDiffuse,vUv\)/g;
const plainVertexShader =
  /\{vUv=uv;gl_Position=(projectionMatrix\*modelViewMatrix\*)?vec4\(position,1\.0?\);\}\s*$/;

const compact = (source = ''): string => source.replace(/[ \t]/g, '');

function shaderTexels({ name, vertexShader, fragmentShader }: Partial<ShaderMaterial>): number {
  if (name === 'FXAAShader') return fxaaTexels;
  const isInPlace =
    plainVertexShader.test(compact(vertexShader).replace(/\s/g, '')) &&
    !/sampler2D|tDiffuse|vec2vUv/.test(compact(fragmentShader).replace(inPlace, ''));
  return isInPlace ? 0 : NaN;
}

function effectTexels(effect: Effect): number {
  switch (effect.name) {
    case 'LUT1DEffect':
    case 'LUT3DEffect':
      return 0;
    case 'ToneMappingEffect':
      return effect.adaptiveLuminancePass?.enabled === false ? 0 : NaN;
    case 'FXAAEffect':
      // Its first twelve steps add up to under 32 texels, and each later one is 8.
      return 8 * Math.max(4, effect.samples! - 8);
    case 'SMAAEffect':
      return smaaTexels(effect.weightsMaterial!.orthogonalSearchSteps);
    default:
      return /sampler|Buffer|readDepth|mainUv/.test(effect.fragmentShader) ? NaN : 0;
  }
}

function drawsScene(pass: KnownPass): boolean {
  // Before r182, only its fields mark the `RenderPass` of three.js.
  return pass.name === 'RenderPass' || ('overrideMaterial' in pass && 'clearDepth' in pass);
}

/** Whether it is an `UnrealBloomPass` in use. The adapter keeps that from reading beyond a view's box. */
export const isBloom = (pass: KnownPass): unknown => pass.enabled && pass.separableBlurMaterials;

/** How many texels away from the one that it writes a pass may read, or NaN if that is not known. */
export function texelsRead(pass: KnownPass): number {
  if (pass.enabled === false || drawsScene(pass) || isBloom(pass)) return 0;
  if (pass.effects) return pass.effects.reduce((sum, effect) => sum + effectTexels(effect), 0);
  const weights = pass._materialWeights ?? pass.materialWeights;
  if (weights) return smaaTexels(Number(weights.defines.SMAA_MAX_SEARCH_STEPS));
  // A pass with a target of its own draws more than its one shader.
  const hasTargets = Object.values(pass).some((field?: RenderTarget) => field?.isRenderTarget);
  return pass.material && !hasTargets ? shaderTexels(pass.material) : NaN;
}
