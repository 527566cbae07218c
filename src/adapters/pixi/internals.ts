// All that the adapter knows of PixiJS's insides.
import type {
  Container,
  Renderer,
  RenderGroup,
  RenderTarget,
  Texture,
  WebGLRenderer,
  WebGPURenderer,
} from 'pixi.js';
import type { Rect } from '../../index.js';
import type { Loans } from '../shared/loans.js';

const idle = (): void => {};

/** Games animate in `onRender`, which would run again for every view. This runs it now, and not in the passes. */
export function runOnRenderOnce(group: RenderGroup, renderer: Renderer, loans: Loans): void {
  group.runOnRender(renderer);
  loans.set(group, 'runOnRender', idle);
  for (const child of group.renderGroupChildren) runOnRenderOnce(child, renderer, loans);
}

/** Brings the transforms that hit tests read up to date with a move of a render group, without a render. */
export function refreshTransforms(root: Container): void {
  const refresh = (group: RenderGroup): void => {
    for (const child of group.renderGroupChildren) {
      child.worldTransform.appendFrom(child.root.relativeGroupTransform, group.worldTransform);
      refresh(child);
    }
  };
  root.getGlobalTransform(root.renderGroup.worldTransform, false);
  refresh(root.renderGroup);
}

/**
 * Confines the next render to a box of device pixels. PixiJS has no scissor; a smaller viewport would move filters,
 * and a game's inverse mask escapes a stencil. Filters' own textures are left whole.
 */
export function scissor(renderer: Renderer, { x, y, width, height }: Rect, loans: Loans): void {
  const { adaptor } = renderer.renderTarget as WebGLRenderer['renderTarget'];
  const { gl } = renderer as Partial<WebGLRenderer>;
  const start = adaptor.startRenderPass.bind(adaptor);
  let root: RenderTarget | undefined;
  loans.onRestore(() => gl?.disable(gl.SCISSOR_TEST));
  loans.set(adaptor, 'startRenderPass', (target, ...rest) => {
    gl?.disable(gl.SCISSOR_TEST);
    start(target, ...rest);
    if (target !== (root ??= target)) return;
    if (!gl) {
      const pass = (renderer as WebGPURenderer).encoder.renderPassEncoder as GPURenderPassEncoder;
      return pass.setScissorRect(x, y, width, height);
    }
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(x, target.isRoot ? target.pixelHeight - y - height : y, width, height);
  });
}

/**
 * WebGL draws textures the other way up from the canvas, so edges through the centres of pixels would land a row
 * apart from view to view. This turns a texture to match, and tells whether it did. It can't be resized after.
 */
export function orientAsCanvas(renderer: Renderer, texture: Texture): boolean {
  const { backBuffer } = renderer as Partial<WebGLRenderer>;
  if (!backBuffer || backBuffer.useBackBuffer) return false;
  return (renderer.renderTarget.getRenderTarget(texture).isRoot = true);
}
