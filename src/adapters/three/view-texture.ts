import { DepthTexture, RGBAFormat, type Texture, UnsignedByteType, WebGLRenderTarget } from 'three';
import { LinearSRGBColorSpace, NoColorSpace, RGBFormat, WebGLCoordinateSystem } from './constants.js';
import type { ThreeRenderer } from './options.js';
import type { ViewPass } from './view-pass.js';
import type { Backend } from './backend.js';

/** A texture that pictures are copied into. It has the whole screen's size, so that it fits a view of any shape. */
export class ViewTexture {
  readonly texture: Texture;
  readonly target = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  readonly #renderer: ThreeRenderer;
  readonly #decodes: boolean;

  /** One that `decodes` suits the game's materials. One that doesn't gives back the canvas's own bytes. */
  constructor(renderer: ThreeRenderer, decodes: boolean) {
    this.texture = this.target.texture;
    this.#renderer = renderer;
    this.#decodes = decodes;
    this.#format(null, false);
  }

  /** Makes it fit a picture. */
  prepare({ width, height }: ViewPass, { destination, depths, lacksAlpha = false }: Backend): void {
    const { target, texture } = this;
    const { type, colorSpace, internalFormat } = texture;
    const isVideoTexture = this.#format(destination, lacksAlpha);
    if (
      type !== texture.type ||
      colorSpace !== texture.colorSpace ||
      internalFormat !== texture.internalFormat
    ) {
      target.dispose();
    }
    if (depths?.type !== target.depthTexture?.type || depths?.format !== target.depthTexture?.format) {
      target.dispose();
      target.depthTexture = depths
        ? Object.assign(new DepthTexture(width, height, depths.type), { format: depths.format })
        : null;
      target.depthBuffer = Boolean(depths);
      target.stencilBuffer = Boolean(depths && destination?.stencilBuffer);
    }
    target.setSize(width, height);
    // The renderer leaves a video's memory for the video to fill.
    Object.assign(texture, { isVideoTexture: false });
    this.#renderer.initRenderTarget(target);
    Object.assign(texture, { isVideoTexture });
  }

  dispose(): void {
    this.target.dispose();
  }

  /** WebGL cannot copy the canvas to an sRGB texture. Marked as video, a plain one is decoded by the shader. */
  #format(destination: Backend['destination'], lacksAlpha: boolean): boolean {
    const { texture } = this;
    const { outputColorSpace, coordinateSystem } = this.#renderer;
    texture.type = destination?.texture.type ?? UnsignedByteType;
    texture.colorSpace = destination?.texture.colorSpace ?? (this.#decodes ? outputColorSpace : NoColorSpace);
    const isVideoTexture =
      this.#decodes &&
      !destination &&
      outputColorSpace !== LinearSRGBColorSpace &&
      coordinateSystem === WebGLCoordinateSystem;
    texture.format = lacksAlpha ? RGBFormat : RGBAFormat;
    texture.internalFormat = lacksAlpha ? 'RGB8' : isVideoTexture ? 'RGBA8' : null;
    Object.assign(texture, { isVideoTexture, update: nothing });
    return isVideoTexture;
  }
}

function nothing(): void {}
