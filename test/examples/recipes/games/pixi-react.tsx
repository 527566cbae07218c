import { Application, extend } from '@pixi/react';
import { Container, Sprite, Texture } from 'pixi.js';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { ground, hud, playerColors, tiles } from '../level.js';

extend({ Container, Sprite });

const Box = ({ color, opacity = 1, ...props }) => (
  <pixiSprite texture={Texture.WHITE} tint={color} alpha={opacity} {...props} />
);
const Level = () => tiles.map((tile, index) => <Box key={index} {...tile} cullable />);
const Hero = (props) => <Box width={16} height={16} {...props} />;

export default async function start(isSplit) {
  const root = createRoot(document.body);
  const { promise: isMounted, resolve } = Promise.withResolvers();
  const Hud = () => <Box {...hud} ref={resolve} />;
  Object.assign(window, { Level, Hero, Hud });
  const players = [];
  let world;
  const OneCamera = () => (
    <Application resizeTo={window} resolution={devicePixelRatio} autoDensity background={ground}>
      <pixiContainer ref={(container) => void (world = container)}>
        <Level />
        {playerColors.map((color, index) => (
          <Hero key={color} color={color} ref={(hero) => void (players[index] = hero)} />
        ))}
      </pixiContainer>
      <Hud />
    </Application>
  );
  const Game = isSplit ? (await import('./pixi-react.manual.tsx')).Game : OneCamera;
  root.render(
    <StrictMode>
      <Game />
    </StrictMode>,
  );
  await isMounted;

  function aim({ x, y, zoom, rotation }) {
    const position = { x: innerWidth / 2, y: innerHeight / 2 };
    Object.assign(world, { position, pivot: { x, y }, scale: zoom, rotation: -rotation });
  }
  return isSplit ? { hasHud: true, unmount: () => root.unmount() } : { players, aim };
}
