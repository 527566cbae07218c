<script>
  import { Canvas, T } from '@threlte/core';
  import { Group } from 'three';
  import { playerColors } from '../level.js';
  import Hero from './Hero.svelte';
  import Level from './Level.svelte';

  let level = $state();
  export const players = playerColors.map(() => new Group());
  export const draw = (camera) => level.draw(camera);
</script>

<Canvas autoRender={false}>
  <Level bind:this={level} />
  {#each players as player, index}
    <T is={player}><Hero color={playerColors[index]} /></T>
  {/each}
</Canvas>
