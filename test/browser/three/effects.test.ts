import * as THREE from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { LUTPass } from 'three/addons/postprocessing/LUTPass.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { ShaderPass } from 'three/addons/postprocessing/ShaderPass.js';
import { SMAAPass } from 'three/addons/postprocessing/SMAAPass.js';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';
import { FXAAShader } from 'three/addons/shaders/FXAAShader.js';
import { MirrorShader } from 'three/addons/shaders/MirrorShader.js';
import { VignetteShader } from 'three/addons/shaders/VignetteShader.js';
import { test } from 'vitest';
import { describeComposer, inverting, loaded, makeBoxesGlow } from './support/composers';
import { createRenderer, expectViewsToMatch, height, revision, setUp, width } from './support/world';

// Older revisions have only the shader.
const { FXAAPass } = await import('three/addons/postprocessing/FXAAPass.js');
const fxaaPass = () => (FXAAPass ? new FXAAPass() : new ShaderPass(FXAAShader));
const bloomPass = () => new UnrealBloomPass(new THREE.Vector2(width, height), 1, 0.4, 0.5);

describeComposer('three.js', {
  bloom: () => [bloomPass(), new OutputPass()],
  near: {
    grading: () => [new ShaderPass(VignetteShader), new OutputPass(), new LUTPass({ lut: inverting() })],
    FXAA: () => [new OutputPass(), fxaaPass()],
    SMAA: async () => [await loaded(new SMAAPass(width, height)), new OutputPass()],
  },
  far: {
    'a shader that reads elsewhere': () => [new ShaderPass(MirrorShader)],
    'a shader that moves its corners': () => {
      const vertexShader = VignetteShader.vertexShader.replace('= uv', '= 1.0 - uv');
      return [new ShaderPass({ ...VignetteShader, vertexShader })];
    },
  },
  create(renderer, scenes, effects) {
    const composer = new EffectComposer(renderer);
    const passes = scenes.map(([scene, camera], index) =>
      Object.assign(new RenderPass(scene, camera), { clear: index === 0 }),
    );
    for (const pass of [...passes, ...effects]) composer.addPass(pass);
    return composer;
  },
});

test.runIf(revision >= 182)(
  'the renderer’s own effects apply to each view once, and not to the dividers',
  async () => {
    const game = setUp({
      renderer: createRenderer({ outputBufferType: THREE.HalfFloatType }),
      divider: { width: 3, color: '#fff' },
    });
    makeBoxesGlow(game);
    game.renderer.setEffects([bloomPass()]);
    for (const composite of [false, true]) {
      game.split.configure({ composite });
      await expectViewsToMatch(game, { views: 3, margin: 3 });
    }
  },
);
