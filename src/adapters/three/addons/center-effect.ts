import { type IUniform, type ShaderMaterial, Vector4 } from 'three';
import { effectBox, Overrides, reject } from '../../../adapter/index.js';
import type { ThreeSplitScreen } from '../index.js';
import { checkSplit } from './checks.js';

/** A `ShaderPass` of three.js, an `Effect` of postprocessing, or a uniform that holds a `Vector4`. */
export type CenteredEffect =
  { material: ShaderMaterial | null } | { uniforms: Map<string, unknown> } | IUniform<Vector4>;

interface Effect {
  uniforms: Map<string, unknown>;
  fragmentShader: string;
  vertexShader: string | null;
  /** Has its pass compile it again. */
  setChanged(): void;
}

const helpers = `
uniform vec4 viewBox;
vec2 screenToView(vec2 point) { return (point - viewBox.xy) / viewBox.zw; }
vec2 viewToScreen(vec2 point) { return viewBox.xy + point * viewBox.zw; }
`;

const readScreen =
  'vec4 readScreen(sampler2D picture, vec2 point) { return texture2D(picture, viewToScreen(point)); }\n';
const depthInView = 'float depthInView(vec2 point) { return readDepth(viewToScreen(point)); }\n';

/**
 * Sends a shader's calls to another function. That is declared only if it is used, since the adapter takes a shader
 * that names a sampler or the depths to read anywhere.
 */
function redirect(shader: string, calls: RegExp, name: string, declaration: string): string {
  const changed = shader.replaceAll(calls, name);
  return changed === shader ? shader : declaration + changed;
}

/** Declares the helpers, and turns the point back wherever a shader reads one of these pictures of the whole screen. */
function withHelpers(shader: string, pictures: string): string {
  const reads = new RegExp(`\\btexture(2D)?(?=\\s*\\(\\s*(${pictures})\\s*,)`, 'g');
  return helpers + redirect(shader, reads, 'readScreen', readScreen);
}

function centerPass(material: ShaderMaterial, input: string, box: IUniform, overrides: Overrides): void {
  const recompile = (): void => void (material.needsUpdate = true);
  overrides.onRestore(recompile);
  material.uniforms.viewBox = box;
  overrides.wrap(material, 'customProgramCacheKey', (key) => `${key()} centred`);
  // The material's own source stays as it is, so that the adapter can still tell how far it reads.
  overrides.wrap(material, 'onBeforeCompile', (compile, shader, renderer) => {
    compile(shader, renderer);
    const inView = shader.fragmentShader.replaceAll(/(?<!vec2\s+)\bvUv\b/g, 'screenToView(vUv)');
    shader.fragmentShader = withHelpers(inView, `${input}|tDepth`);
  });
  recompile();
}

function centerMergedEffect(effect: Effect, box: IUniform, overrides: Overrides): void {
  /**
   * Each of an effect's entry points is handed the point in the view, and `mainUv` hands one back. The library passes
   * a point only to a parameter whose name ends in `uv`.
   */
  const inView = (shader: string): string => {
    const body = redirect(shader, /\breadDepth\b/g, 'depthInView', depthInView)
      .replaceAll(
        /(main(?:Image|Support)\s*\([^)]*?vec2\s+)(\w+)([^)]*\)\s*\{)/g,
        '$1screen_uv$3 vec2 $2 = screenToView(screen_uv);',
      )
      .replace(/\bmainUv\b/, 'moveInView');
    const mainUv =
      '\nvoid mainUv(inout vec2 uv) { uv = screenToView(uv); moveInView(uv); uv = viewToScreen(uv); }';
    return withHelpers(body.includes('moveInView') ? body + mainUv : body, 'inputBuffer');
  };
  overrides.onRestore(() => effect.setChanged());
  effect.uniforms.set('viewBox', box);
  overrides.assign(effect, {
    fragmentShader: inView(effect.fragmentShader),
    vertexShader: effect.vertexShader && inView(effect.vertexShader),
  });
  effect.setChanged();
}

const centered = new WeakSet<object>();

/**
 * Centres an effect such as a vignette on each view, and not on the canvas. It stays seamless as views merge. A
 * uniform is set to the corner (x, y) and the size (z, w) of the view, in the renderer's texture coordinates.
 * Returns a function that undoes it.
 */
export function centerEffect<Player extends object>(
  split: ThreeSplitScreen<Player>,
  effect: CenteredEffect,
): () => void {
  checkSplit(split);
  const {
    material,
    textureID = 'tDiffuse',
    value,
    uniforms,
  } = (effect ?? {}) as Partial<{ material: ShaderMaterial; textureID: string } & IUniform<Vector4> & Effect>;
  if (centered.has(effect)) throw new Error('couchcam: centerEffect has been given this effect already');
  const box = value?.isVector4 ? (effect as IUniform<Vector4>) : { value: new Vector4(0, 0, 1, 1) };
  const overrides = new Overrides();
  if (uniforms instanceof Map) centerMergedEffect(effect as Effect, box, overrides);
  else if (material?.fragmentShader?.includes('vUv') && !('isRawShaderMaterial' in material))
    centerPass(material, textureID, box, overrides);
  else if (box !== effect)
    reject(
      'effect',
      'a ShaderPass that uses vUv, an Effect of postprocessing, or a uniform with a Vector4',
      effect,
    );
  centered.add(effect);

  const stop = split.onView(
    (view) => {
      const { frame } = split;
      const { x, y, width, height } = effectBox(frame, view);
      const corner = 'isWebGLRenderer' in split.renderer ? frame.height - y - height : y;
      box.value.set(x / frame.width, corner / frame.height, width / frame.width, height / frame.height);
    },
    { changesScene: false },
  );
  overrides.onRestore(() => {
    stop();
    centered.delete(effect);
    box.value.set(0, 0, 1, 1);
  });
  return () => overrides.restore();
}
