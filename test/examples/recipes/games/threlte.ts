import { flushSync, mount, unmount } from 'svelte';
import { threeCamera } from '../three-camera.js';
import OneCamera from './OneCamera.svelte';

export default async function start(isSplit) {
  const Game = isSplit ? (await import('./Game.svelte')).default : OneCamera;
  const game = mount(Game, { target: document.body });
  flushSync();
  if (isSplit) return { unmount: () => unmount(game) };
  return { players: game.players, aim: (camera) => game.draw(threeCamera(camera)) };
}
