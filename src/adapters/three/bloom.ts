import type { RenderTarget, ShaderMaterial } from 'three';
import { isBloom, type KnownPass } from './effect-sampling.js';

type Field = RenderTarget & ShaderMaterial;

/** The corners of the part of the screen that bloom may read, in texture coordinates. */
export const viewBounds = { value: [0, 0, 1, 1] };

const clamping =
  'uniform vec4 viewBounds;\n#undef texture2D\n#define texture2D(map,place) texture(map,clamp(place,viewBounds.xy,viewBounds.zw))\n';

/**
 * Makes each `UnrealBloomPass` take `viewBounds` for the edge of the screen, and returns their targets. Its blurs reach
 * across the whole screen, so each view would otherwise have to draw all of that.
 */
export function confineBloom(passes: readonly KnownPass[] = []): RenderTarget[] {
  const fields = passes.filter(isBloom).flatMap(Object.values).flat() as Field[];
  for (const field of fields) {
    if (!field?.isShaderMaterial || field.uniforms.viewBounds) continue;
    field.uniforms.viewBounds = viewBounds;
    field.fragmentShader = clamping + field.fragmentShader;
    field.needsUpdate = true;
  }
  return fields.filter((field) => field?.isRenderTarget);
}
