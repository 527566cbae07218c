import { Grid } from '@react-three/drei/core/Grid.js';
import { Canvas, useFrame } from '@react-three/fiber';
import { CuboidCollider, Physics, RigidBody } from '@react-three/rapier';
import { SplitScreen } from 'couchcam/react-three';
import { PerView, useAddon } from 'couchcam/react-three/addons';
import { fitShadow } from 'couchcam/three/addons';
import { StrictMode, Suspense, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { Party } from '../shared/party.js';
import { Marble } from './marble.js';

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)').matches;
const party = new Party({ worldRadius: 24, speed: 7 });
party.resize(4);

/** Sets the velocity that each player wants, before the marbles read it. */
const Steering = () => useFrame((_, seconds) => party.step(Math.min(seconds, 0.1)), -1);
// To try things in the console.
const expose = (split: unknown) => void Object.assign(window, { split, party });

/** Eight towers of three, in a ring. */
const crates = Array.from({ length: 24 }, (_, k) => {
  const angle = ((k % 8) * Math.PI) / 4;
  const distance = k % 2 ? 14 : 7;
  return [distance * Math.cos(angle), 0.5 + Math.floor(k / 8), distance * Math.sin(angle)] as const;
});

function Yard() {
  return (
    <>
      <color attach="background" args={['#cfe3ee']} />
      <hemisphereLight args={['#fff', '#8a9a6a', 1.4]} />
      <directionalLight
        ref={useAddon(fitShadow)}
        position={[8, 14, 6]}
        intensity={2}
        castShadow
        shadow-mapSize={1024}
        shadow-normalBias={0.1}
      />
      <CuboidCollider args={[500, 1, 500]} position={[0, -1, 0]} />
      <mesh rotation-x={-Math.PI / 2} renderOrder={-1} receiveShadow>
        <planeGeometry args={[1000, 1000]} />
        <meshLambertMaterial color="#e9e2cf" depthWrite={false} />
      </mesh>
      <PerView>
        <Grid
          args={[2, 2]}
          infiniteGrid
          followCamera
          cellSize={1}
          sectionSize={4}
          cellColor="#887"
          fadeDistance={40}
        />
      </PerView>
      {crates.map((position, k) => (
        <RigidBody key={k} position={position} density={0.2}>
          <mesh castShadow receiveShadow>
            <boxGeometry />
            <meshLambertMaterial color="#c98a4b" />
          </mesh>
        </RigidBody>
      ))}
    </>
  );
}

function Game() {
  const [count, setCount] = useState(3);
  return (
    <>
      <main>
        <Canvas shadows="percentage" flat>
          <SplitScreen ref={expose} rig={{ distance: 10, height: 9 }} reducedMotion={reducedMotion}>
            <Suspense>
              <Physics>
                <Yard />
                {party.members.slice(0, count).map((member) => (
                  <Marble key={member.name} member={member} />
                ))}
              </Physics>
            </Suspense>
          </SplitScreen>
          <Steering />
        </Canvas>
      </main>
      <footer>
        <select
          autoComplete="off"
          aria-label="players"
          value={count}
          onChange={({ target }) => setCount(Number(target.value))}
        >
          {party.members.map(({ name }) => (
            <option key={name} value={name}>
              {name} playing
            </option>
          ))}
        </select>
      </footer>
    </>
  );
}

createRoot(document.querySelector('#game')!).render(
  <StrictMode>
    <Game />
  </StrictMode>,
);
