import { type Application, VERSION, type WebGLRenderer, type WebGPURenderer } from 'pixi.js';
import { reject } from '../../support/checks.js';
import { isAtLeast, requireEngine } from '../shared/require-engine.js';

const requirement = {
  adapter: 'couchcam/pixi',
  needs: 'PixiJS 8.6 or a later 8.x',
  found: VERSION,
  isServed: isAtLeast(VERSION, 8, 6) && !isAtLeast(VERSION, 9),
};

/**
 * Refuses an application that the adapter can't draw on. For this to be reached, the adapter must import only names
 * that PixiJS 7 has too.
 */
export function checkApplication(app: Application): void {
  requireEngine(requirement);
  if (!app?.renderer?.renderPipes) reject('app', 'a PixiJS 8 Application, after `await app.init()`', app);
  if (app.renderer.name === 'canvas') reject("the app's renderer", 'WebGL or WebGPU', 'canvas');
  const renderer = app.renderer as WebGLRenderer;
  const { stage } = app;
  stage.enableRenderGroup();
  const group = stage.renderGroup;
  // A missing method is the very thing that is looked for.
  /* oxlint-disable typescript/unbound-method */
  const internals = {
    'Container.includeInBuild': stage.includeInBuild,
    'Container.measurable': stage.measurable,
    'Container.relativeGroupTransform': stage.relativeGroupTransform,
    'Container._updateFlags': stage['_updateFlags'],
    'Container._didContainerChangeTick': stage['_didContainerChangeTick'],
    'Container._didViewChangeTick': stage['_didViewChangeTick'],
    'RenderGroup.runOnRender': group?.runOnRender,
    'RenderGroup.renderGroupChildren': group?.renderGroupChildren,
    'RenderGroup.structureDidChange': group?.structureDidChange,
    'renderer.renderGroup.render': renderer.renderGroup?.['render'],
    'renderer.renderTarget.adaptor.startRenderPass': renderer.renderTarget?.adaptor?.startRenderPass,
    'renderer.view.renderTarget.isRoot': renderer.view.renderTarget?.isRoot,
    ...(renderer.gl
      ? { 'renderer.backBuffer.renderEnd': renderer.backBuffer?.['renderEnd'] }
      : { 'renderer.encoder.beginRenderPass': (app.renderer as WebGPURenderer).encoder?.beginRenderPass }),
  };
  requireEngine({ ...requirement, internals });
}
