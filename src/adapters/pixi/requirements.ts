import { type Application, VERSION } from 'pixi.js';
import { reject, requireEngine } from '../../adapter/index.js';

const requirement = {
  adapter: 'couchcam/pixi',
  needs: 'PixiJS 8.6 or a later 8.x',
  found: VERSION,
  isServed: /^8\.([6-9]|\d\d)/.test(VERSION),
};

/**
 * Refuses an application that the adapter can't draw on. For this to be reached, the adapter must import only names
 * that PixiJS 7 has too.
 */
export function checkApplication(app: Application): void {
  requireEngine(requirement);
  if (!app?.renderer?.renderPipes) reject('app', 'a PixiJS 8 Application, after `await app.init()`', app);
  if (app.renderer.name === 'canvas') reject("the app's renderer", 'WebGL or WebGPU', 'canvas');
  const { stage, renderer } = app;
  // PixiJS does this on its first render. The stage may be the world, whose grouping must be known before that.
  stage.enableRenderGroup();
  requireEngine({
    ...requirement,
    internals: {
      Container: [stage, 'includeInBuild', 'measurable', 'relativeGroupTransform', '_updateFlags'],
      RenderGroup: [stage.renderGroup, 'runOnRender', 'renderGroupChildren', 'structureDidChange'],
      renderer: [
        renderer,
        'renderGroup.render',
        'renderTarget.adaptor.startRenderPass',
        'view.renderTarget.isRoot',
        'gl' in renderer ? 'backBuffer.renderEnd' : 'encoder.beginRenderPass',
      ],
    },
  });
}
