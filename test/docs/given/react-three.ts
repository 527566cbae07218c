import type { FunctionComponent, Ref } from 'react';
import type { Group } from 'three';

declare global {
  const Hero: FunctionComponent<{ ref: Ref<Group> }>, World: FunctionComponent;
}
