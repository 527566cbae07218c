// What the adapter does to PixiJS's internals. `requirements.ts` checks that they are there.
import type {
  Container,
  Renderer,
  RenderGroup,
  RenderTarget,
  Texture,
  WebGLRenderer,
  WebGPURenderer,
} from 'pixi.js';
import type { Overrides } from '../../adapter/index.js';
import type { Rect } from '../../index.js';
import { filtersOf, type MaybeLayer, transformOf } from './tree.js';

/** Colour, blend mode, visibility and transform. */
const updateAll = 0b1111;

/** `STENCIL_MODES.DISABLED`. */
const noStencil = 0;

const noop = (): void => {};

/** Games animate in `onRender`, which would run again for every view. This runs it now, and not in the passes. */
export function runOnRenderOnce(group: RenderGroup, renderer: Renderer, overrides: Overrides): void {
  group.runOnRender(renderer);
  muteOnRender(group, overrides);
  for (const child of group.renderGroupChildren) runOnRenderOnce(child, renderer, overrides);
}

export function muteOnRender(group: RenderGroup, overrides: Overrides): void {
  overrides.set(group, 'runOnRender', noop);
}

/**
 * Leaves containers out of the next renders. Unlike `renderable` and `culled`, it does not
 * make PixiJS update all that they hold, take their elements off the page, or lose those that serve as masks.
 */
export function exclude(containers: readonly MaybeLayer[], overrides: Overrides): void {
  const included = containers.filter((container) => container.includeInBuild);
  const include = (value: boolean): void => {
    for (const container of included) {
      container.includeInBuild = value;
      if (container.parentRenderGroup) container.parentRenderGroup.structureDidChange = true;
    }
  };
  include(false);
  // A layer ignores `includeInBuild`.
  for (const layer of included)
    if (layer.renderLayerChildren) overrides.set(layer, 'renderLayerChildren', []);
  overrides.onRestore(() => include(true));
}

/** PixiJS would leave the children with the alpha, tint and visibility that they had inherited before the change. */
export function setRenderGroup(container: Container, isRenderGroup: boolean): void {
  if (container.isRenderGroup === isRenderGroup) return;
  container.isRenderGroup = isRenderGroup;
  for (const child of container.children) child['_updateFlags'] = updateAll;
}

/** Defers what PixiJS does after each render, but is right only after a frame's last. */
export function deferPostRender(renderer: Renderer, overrides: Overrides): void {
  const { accessibility, backBuffer, renderTarget } = renderer as Partial<WebGLRenderer>;
  // It would drop the buttons of what the render did not hold, and with them the focus.
  if (accessibility) overrides.set(accessibility, 'postrender', noop);
  // It would blend the whole back buffer onto the canvas again.
  if (backBuffer)
    overrides.set(backBuffer as unknown as { renderEnd(): void }, 'renderEnd', () =>
      renderTarget!.finishRenderPass(),
    );
}

/** Makes renders draw nothing, though they do all else. */
export function drawNothing(renderer: Renderer, overrides: Overrides): void {
  overrides.set(renderer.renderGroup as unknown as { render(): void }, 'render', noop);
}

/** Calls `onUse` for each filter that reads what was drawn behind it. Blend modes do too, but only pixel for pixel. */
export function watchBackdropFilters(renderer: Renderer, overrides: Overrides, onUse: () => void): void {
  if (renderer.filter)
    overrides.wrap(renderer.filter, 'push', (push, instruction) => {
      if (instruction.container && filtersOf(instruction.container).some((filter) => filter.blendRequired))
        onUse();
      push(instruction);
    });
}

/** Brings the transforms that hit tests read up to date with a move of the world, without a render. */
export function refreshTransforms(thing: Container): void {
  transformOf(thing, thing.relativeGroupTransform, thing.parentRenderGroup?.root);
  if (thing.renderGroup) refreshGroup(thing.renderGroup);
  else for (const child of thing.children) refreshTransforms(child);
}

function refreshGroup(group: RenderGroup): void {
  transformOf(group.root, group.worldTransform);
  for (const child of group.renderGroupChildren) refreshGroup(child);
}

/**
 * Confines the next render to a box of device pixels. PixiJS has no scissor; a smaller viewport would move filters,
 * and a game's inverse mask escapes a stencil. Filters' own textures are left whole. `onConfine` is told just
 * before the scissor goes on or off, as the target changes.
 */
export function scissor(
  renderer: Renderer,
  { x, y, width, height }: Rect,
  clearsAll: boolean,
  overrides: Overrides,
  onConfine: (isOn: boolean) => void,
): void {
  const { gl } = renderer as Partial<WebGLRenderer>;
  let root: RenderTarget | undefined;
  const confine = (isOn: boolean): void => {
    onConfine(isOn);
    gl?.[isOn ? 'enable' : 'disable'](gl.SCISSOR_TEST);
  };
  overrides.onRestore(() => confine(false));
  overrides.wrap(
    (renderer as WebGLRenderer).renderTarget.adaptor,
    'startRenderPass',
    (start, target, ...rest) => {
      const isRoot = target === (root ??= target);
      gl?.scissor(x, target.isRoot ? target.pixelHeight - y - height : y, width, height);
      confine(isRoot && !clearsAll);
      start(target, ...rest);
      confine(isRoot);
      const pass = (renderer as WebGPURenderer).encoder.renderPassEncoder as GPURenderPassEncoder | undefined;
      if (isRoot) pass?.setScissorRect(x, y, width, height);
    },
  );
}

/**
 * WebGL draws textures the other way up from the canvas, so edges through the centres of pixels would land a row
 * apart from view to view. This turns a texture to match. It can't be resized after.
 */
export function orientAsCanvas(renderer: Renderer, texture: Texture): void {
  renderer.renderTarget.getRenderTarget(texture).isRoot = true;
}

/** In PixiJS 8.6 an inverse mask leaves marks in the stencil, which would keep the next views off the canvas. */
export function stopStencilTest(renderer: Renderer): void {
  if ('gl' in renderer) renderer.stencil.setStencilMode(noStencil, 0);
}
