// Tells by the canvas's depth buffer which view each pixel belongs to. PixiJS has no use for that buffer, whereas a
// game's inverse mask escapes a stencil.
import { type Geometry, Shader, State, type WebGLRenderer } from 'pixi.js';
import type { Overrides } from '../../adapter/index.js';

/**
 * Selects a view by its index, and whether only its pixels are let through. When that is first turned on, the canvas
 * must be bound and cleared, with no scissor.
 */
export type DepthMask = (index: number, isOn: boolean) => void;

// WebGL's constants.
const depthTest = 0xb71;
const depthBit = 0x100;
const colorBit = 0x4000;
const less = 0x201;
const equal = 0x202;
const always = 0x207;

let shader: Shader;

/**
 * It lasts until `overrides` are restored. `trace` gives a view's shape, in texture coordinates, which covers those
 * before it. `onConflict` is called if the game's own drawing uses the depth test, or clears the colour.
 */
export function startDepthMask<View>(
  { gl, state, encoder }: WebGLRenderer,
  views: readonly View[],
  trace: (view: View) => Geometry,
  overrides: Overrides,
  onConflict: () => void,
): DepthMask {
  // PixiJS warns of an attribute that is not used.
  shader ??= Shader.from({
    gl: {
      vertex:
        'attribute vec2 aPosition,aUV;void main(){gl_Position=vec4(aUV*2.-1.,0,1);gl_PointSize=aPosition.x;}',
      fragment: 'void main(){}',
    },
  });
  // PixiJS's record then says that the test is off, so it leaves the test alone.
  state.forceState(new State());
  gl.enable(depthTest);
  overrides.onRestore(() => {
    state.forceState(new State());
    gl.depthRange(0, 1);
    gl.depthFunc(less);
    gl.clear(depthBit);
  });
  for (const name of ['enable', 'disable', 'clear'] as const)
    overrides.wrap(gl, name, (call, value) => {
      if (value === depthTest || value === colorBit) onConflict();
      call(value);
    });
  const select: DepthMask = (index, isOn) => {
    if (isOn) {
      for (const [at, view] of views.entries()) {
        select(at, false);
        gl.colorMask(false, false, false, false);
        // Unlike PixiJS's usual state, a new one writes depth.
        encoder.draw({ geometry: trace(view), shader, state: new State() });
        gl.colorMask(true, true, true, true);
      }
      views = [];
    }
    gl.depthRange(index / 256, index / 256);
    gl.depthFunc(isOn ? equal : always);
  };
  select(0, false);
  return select;
}
