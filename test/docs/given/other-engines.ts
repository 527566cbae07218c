import type * as Couchcam from 'couchcam';
import type * as Excalibur from 'excalibur';
import type { GameObj, KAPLAYCtx } from 'kaplay';
import type p5 from 'p5';
import type * as Pixi from 'pixi.js';
import type { FC, PropsWithChildren, Ref, RefObject } from 'react';

type Options<Player> = Partial<Couchcam.SplitScreenOptions<Player>>;

declare global {
  const players: Couchcam.Point[], things: (Couchcam.Rect & { draw(p: p5): void })[];
  function drawHud(p: p5): void;
  const k: KAPLAYCtx, scene: Excalibur.Scene;
  const Level: FC, Hud: FC, Hero: FC<{ ref: Ref<Pixi.Container>; color: string }>;

  // What one snippet of the page takes from another.
  function splitKaplay(k: KAPLAYCtx, options: Options<GameObj>): Couchcam.SplitScreen<GameObj>;
  function splitExcalibur(scene: Excalibur.Scene, options: Options<Excalibur.Actor>): Couchcam.SplitScreen;
  type Container = Pixi.Container;
  const SplitScreen: FC<PropsWithChildren<{ players: RefObject<Container | null>[] }>>;
}
