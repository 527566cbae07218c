import type { Point, SplitScreen } from 'couchcam';

declare global {
  type Player = Point & { name: string };
  const canvas: HTMLCanvasElement;
  const split: SplitScreen<Player>, players: Player[], anna: Player;
}
