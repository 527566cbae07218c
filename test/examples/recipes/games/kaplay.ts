import kaplay from 'kaplay';
import { ground, hud, playerColors, tiles } from '../level.js';

export default async function start(isSplit) {
  const k = kaplay({ background: ground, pixelDensity: devicePixelRatio, global: false });
  const box = ({ x, y, width, height, color }) => [k.pos(x, y), k.rect(width, height), k.color(color)];
  // The picture with one camera is not culled.
  const culling = () => (isSplit ? [k.offscreen({ hide: true, distance: 80 })] : []);

  k.add([...box({ x: 0, y: 100, width: 400, height: 60, color: '#88ccff' }), k.fixed()]);
  k.add([...box(hud), k.opacity(hud.opacity), k.fixed(), k.z(1)]);
  const addTiles = (some) => some.map((tile) => k.add([...box(tile), ...culling()]));
  addTiles(tiles.slice(0, 150));
  const players = playerColors.map((color) => {
    const player = k.add([k.pos(), k.z(0.5), k.circle(12), k.mask(), 'player']);
    player.add(box({ x: -16, y: -8, width: 32, height: 16, color: k.Color[color.toUpperCase()] }));
    return player;
  });
  window.k = k;
  if (isSplit) await import('./kaplay.manual.ts');
  addTiles(tiles.slice(150));
  await new Promise((resolve) => {
    const wait = setInterval(() => k.loadProgress() === 1 && resolve(clearInterval(wait)));
  });

  function aim({ x, y, zoom, rotation }) {
    k.setCamPos(x, y);
    k.setCamScale(zoom);
    k.setCamRot(-k.rad2deg(rotation));
  }
  function addBullet(x, y) {
    const bullet = k.add([k.pos(x, y), k.offscreen({ destroy: true, distance: 10 })]);
    return () => bullet.exists();
  }
  function addButton(x, y, onClick) {
    k.add([k.pos(x, y), k.anchor('center'), k.rect(8, 8), k.area()]).onClick(onClick);
  }
  return { players, aim, addBullet, addButton, hasHud: true };
}
