import { Canvas } from '@react-three/fiber';
import { SplitScreen } from 'couchcam/react-three';
import { createRef, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import type { Group } from 'three';
import { floorSize, party, playerSize, rig, show, size } from './party';

const players = party.map(() => createRef<Group>());

function Square({ height, side, color }: { height: number; side: number; color: string }) {
  return (
    <mesh position-y={height} rotation-x={-Math.PI / 2}>
      <planeGeometry args={[side, side]} />
      <meshBasicMaterial color={color} />
    </mesh>
  );
}

createRoot(document.body.appendChild(document.createElement('div'))).render(
  <StrictMode>
    <Canvas flat style={size}>
      <SplitScreen ref={show} players={players} rig={rig} />
      {party.map(({ x, y, color }, index) => (
        <group key={color} ref={players[index]} position={[x, 0, y]}>
          <Square height={-5} side={floorSize} color={color} />
          <Square height={0} side={playerSize} color="#fff" />
        </group>
      ))}
    </Canvas>
  </StrictMode>,
);
