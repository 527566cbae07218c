import type { Frame, Point, SplitScreen, View } from 'couchcam';

declare global {
  type Player = Point & { panel: HTMLElement };
  const canvas: HTMLCanvasElement;
  const split: SplitScreen<Player>, frame: Frame<Player>, view: View<Player>, deltaSeconds: number;
  const anna: Player, exit: Point, sprite: Point, den: Point, waterfall: Point;
  const audio: AudioContext, gainNode: GainNode, pannerNode: StereoPannerNode;
  function drawArrow(x: number, y: number, angle: number, label: string): void;
  function draw(sprite: Point): void;
  function spawnWolf(den: Point): void;
  function paint(at: Point, players: readonly Player[]): void;
}
