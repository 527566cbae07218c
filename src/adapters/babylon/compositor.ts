import { Buffer, type VertexBuffer } from '@babylonjs/core/Buffers/buffer.js';
import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import { EffectWrapper } from '@babylonjs/core/Materials/effectRenderer.js';
import { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { type Color, traceLines, traceView } from '../../adapter/index.js';
import type { Frame3D, Size, View3D } from '../../index.js';
import { attributesOf } from './internals.js';

// Babylon's `Constants`, which would add all of its fields to a game's bundle.
const alphaDisable = 0;
const alphaPremultipliedPorterDuff = 8;
const triangles = 0;
const nearestSampling = 1;

// A corner's `place` is its position in clip space, and 1 to take the picture or 0 for a plain colour.
const glsl = {
  vertexShader: `attribute vec3 place;attribute vec4 color;varying vec3 at;varying vec4 tint;
void main(){at=place;tint=color;gl_Position=vec4(place.xy,0.,1.);}`,
  fragmentShader: `varying vec3 at;varying vec4 tint;uniform sampler2D picture;
void main(){gl_FragColor=tint*mix(vec4(1.),texture2D(picture,at.xy*.5+.5),at.z);}`,
};
const wgsl = {
  shaderLanguage: 1,
  vertexShader: `attribute place:vec3f;attribute color:vec4f;varying at:vec3f;varying tint:vec4f;
@vertex fn main(input:VertexInputs)->FragmentInputs{vertexOutputs.at=input.place;vertexOutputs.tint=input.color;
vertexOutputs.position=vec4f(input.place.xy,0.,1.);}`,
  fragmentShader: `varying at:vec3f;varying tint:vec4f;var pictureSampler:sampler;var picture:texture_2d<f32>;
@fragment fn main(input:FragmentInputs)->FragmentOutputs{
fragmentOutputs.color=input.tint*mix(vec4f(1.),textureSample(picture,pictureSampler,input.at.xy*.5+.5),input.at.z);}`,
};

const stride = 7;

/** Holds the one target that views are drawn into, and paints them and the lines on the canvas. */
export class Compositor {
  readonly #engine: AbstractEngine;
  readonly #target: RenderTargetTexture;
  readonly #shader: EffectWrapper;
  /** Older versions leave a disposed shader's observer on the engine, where it would hold the shader for good. */
  readonly #shaderObservers: { remove(): void }[];
  #canvas!: Size;
  #numbers = new Float32Array(0);
  #length = 0;
  #buffer: Buffer | undefined;
  #attributes: Record<string, VertexBuffer> = {};

  constructor(scene: Scene) {
    const engine = (this.#engine = scene.getEngine());
    const { antialias, depth, stencil } = attributesOf(engine);
    this.#target = new RenderTargetTexture('couchcam', 1, scene, {
      samplingMode: nearestSampling,
      generateDepthBuffer: depth !== false,
      generateStencilBuffer: stencil,
      samples: antialias === false ? 1 : 4,
    });
    // As on the canvas: a utility layer binds it again to draw over the picture.
    this.#target.onClearObservable.add(() => engine.clear(null, false, true, true));
    const { observers } = engine.onReleaseEffectsObservable;
    const count = observers.length;
    this.#shader = new EffectWrapper({
      ...(engine.isWebGPU ? wgsl : glsl),
      engine,
      name: 'couchcam',
      attributeNames: ['place', 'color'],
      samplerNames: ['picture'],
    });
    this.#shaderObservers = observers.slice(count);
    scene.addPendingData(this);
    this.#shader.effect.executeWhenCompiled(() => scene.removePendingData(this));
  }

  /** The target, at the canvas's size. It takes no memory until a view needs it. */
  target(): RenderTargetTexture {
    const { width, height } = this.#measure();
    const size = this.#target.getSize();
    if (size.width !== width || size.height !== height) this.#target.resize({ width, height });
    return this.#target;
  }

  /** Paints a view's part of the target, or fills its polygons with a colour as a clear would. */
  show(frame: Frame3D<unknown>, view: View3D<unknown>, blends: boolean, color?: Color): void {
    traceView(frame, view, this.#measure(), (x, y) =>
      this.#corner(x, y, color?.[3] ?? view.opacity, color, view.opacity),
    );
    this.#flush(blends);
  }

  showLines(frame: Frame3D<unknown>): void {
    traceLines(frame, this.#measure(), this.#corner);
    this.#flush(true);
  }

  /** With no colour, the corner takes the target's picture. */
  readonly #corner = (x: number, y: number, alpha: number, color?: Color, scale = alpha): void => {
    if (this.#length === this.#numbers.length) {
      const old = this.#numbers;
      (this.#numbers = new Float32Array(2 * old.length || 2048 * stride)).set(old);
      this.releaseBuffer();
    }
    const numbers = this.#numbers;
    numbers[this.#length++] = (2 * x) / this.#canvas.width - 1;
    numbers[this.#length++] = 1 - (2 * y) / this.#canvas.height;
    numbers[this.#length++] = color ? 0 : 1;
    for (let channel = 0; channel < 3; channel++) numbers[this.#length++] = scale * (color?.[channel] ?? 1);
    numbers[this.#length++] = alpha;
  };

  releaseBuffer(): void {
    this.#buffer?.dispose();
    this.#buffer = undefined;
  }

  dispose(): void {
    this.#target.getScene()?.removePendingData(this);
    this.releaseBuffer();
    this.#target.dispose();
    this.#shader.dispose();
    for (const observer of this.#shaderObservers) observer.remove();
  }

  #measure(): Size {
    const engine = this.#engine;
    return (this.#canvas = { width: engine.getRenderWidth(true), height: engine.getRenderHeight(true) });
  }

  #flush(blends: boolean): void {
    const engine = this.#engine;
    const { effect, drawWrapper } = this.#shader;
    const length = this.#length;
    this.#length = 0;
    if (length === 0 || !effect.isReady()) return;
    if (!this.#buffer) {
      const buffer = (this.#buffer = new Buffer(engine, this.#numbers, true, stride));
      this.#attributes = {
        place: buffer.createVertexBuffer('place', 0, 3),
        color: buffer.createVertexBuffer('color', 3, 4),
      };
    }
    this.#buffer.updateDirectly(this.#numbers.subarray(0, length), 0);
    const [testsDepth, testsStencil] = [engine.getDepthBuffer(), engine.getStencilBuffer()];
    engine.enableEffect(drawWrapper);
    engine.setState(false);
    engine.setDepthBuffer(false);
    engine.setStencilBuffer(false);
    engine.setAlphaMode(blends ? alphaPremultipliedPorterDuff : alphaDisable);
    effect.setTexture('picture', this.#target);
    engine.bindBuffers(this.#attributes, null, effect);
    engine.drawArraysType(triangles, 0, length / stride);
    // The next view draws into it, which WebGL forbids while it is bound.
    effect.setTexture('picture', null);
    engine.setAlphaMode(alphaDisable);
    engine.setStencilBuffer(testsStencil);
    engine.setDepthBuffer(testsDepth);
  }
}
