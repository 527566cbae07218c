import type { Rect, Size } from '../../index.js';
import type { Resources, Surface } from './backend.js';
import {
  DepthTexture,
  LinearSRGBColorSpace,
  NoColorSpace,
  RGBAFormat,
  RGBFormat,
  UnsignedByteType,
  WebGLCoordinateSystem,
  WebGLRenderTarget,
} from './engine.js';
import type { ThreeRenderer } from './options.js';

/** A texture that pictures are copied into. It has the whole screen's size, so that it fits a view of any shape. */
export interface ViewTexture {
  readonly target: WebGLRenderTarget;
  /** `size` is the whole screen's, at the picture's resolution. */
  fill(surface: Surface, size: Size, region: Rect): void;
}

/** One that `decodes` suits the game's materials. One that doesn't gives back the canvas's own bytes. */
export function createViewTexture(
  renderer: ThreeRenderer,
  resources: Resources,
  decodes = false,
): ViewTexture {
  const target = new WebGLRenderTarget();
  // WebGL cannot copy the canvas to an sRGB texture. Marked as video, a plain one is decoded by the shader.
  const texture = Object.assign(target.texture, { isVideoTexture: false, update() {} });
  let formatKey = '';

  function matchFormat({ destination, depths, lacksAlpha }: Partial<Surface>): void {
    const { outputColorSpace, coordinateSystem } = renderer;
    const isVideoTexture =
      decodes &&
      !destination &&
      outputColorSpace !== LinearSRGBColorSpace &&
      coordinateSystem === WebGLCoordinateSystem;
    const format = {
      isVideoTexture,
      type: destination?.texture.type ?? UnsignedByteType,
      colorSpace: destination?.texture.colorSpace ?? (decodes ? outputColorSpace : NoColorSpace),
      format: lacksAlpha ? RGBFormat : RGBAFormat,
      internalFormat: lacksAlpha ? 'RGB8' : isVideoTexture ? 'RGBA8' : null,
    };
    const key = [Object.values(format), depths?.type, depths?.format].join();
    if (key === formatKey) return;
    formatKey = key;
    target.dispose();
    Object.assign(texture, format);
    target.depthTexture = depths
      ? Object.assign(new DepthTexture(1, 1, depths.type), { format: depths.format })
      : null;
    target.depthBuffer = Boolean(depths);
    target.stencilBuffer = Boolean(depths && destination?.stencilBuffer);
  }

  // A material may be compiled with it before it is first filled.
  matchFormat({});
  resources.add(target);
  return {
    target,
    fill(surface, { width, height }, region) {
      matchFormat(surface);
      target.setSize(width, height);
      // The renderer leaves a video's memory for the video to fill.
      const { isVideoTexture } = texture;
      texture.isVideoTexture = false;
      renderer.initRenderTarget(target);
      texture.isVideoTexture = isVideoTexture;
      surface.copy(region, target);
    },
  };
}
