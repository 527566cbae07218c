import type { FunctionComponent, ReactNode, Ref } from 'react';
import type { Group } from 'three';

declare global {
  // `@react-three/postprocessing` does not install beside the newest three.js.
  const EffectComposer: FunctionComponent<{
    ref: Ref<{ render(seconds?: number): void }>;
    children: ReactNode;
  }>;
  const Bloom: FunctionComponent,
    Vignette: FunctionComponent<{ ref: Ref<{ uniforms: Map<string, unknown> }> }>;
  const Hero: FunctionComponent<{ ref: Ref<Group> }>, World: FunctionComponent, HealthBar: FunctionComponent;
}
