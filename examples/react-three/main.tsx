import { Canvas, useFrame } from '@react-three/fiber';
import type { LayoutName } from 'couchcam';
import { SplitScreen } from 'couchcam/react-three';
import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { NeutralToneMapping, type Object3D } from 'three';
import { Party } from '../shared/party.js';
import { Balloon, Meadow, radius, Runner } from './meadow.js';

const layouts = ['voronoi', 'vertical', 'horizontal', 'grid', 'picture-in-picture'];
const hues = Array.from({ length: 30 }, (_, k) => 12 * k);
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)').matches;
const party = new Party({ worldRadius: radius, speed: 6 });
party.resize(6);

/** Before the runners read their places. */
const Steering = () => useFrame((_, seconds) => party.step(Math.min(seconds, 0.1)), -1);
// To try things in the console.
const expose = (split: unknown) => void Object.assign(window, { split, party });

function Game() {
  const [count, setCount] = useState(3);
  const [layout, setLayout] = useState<LayoutName>('voronoi');
  const [scores, setScores] = useState<Record<string, number>>({});
  const score = ({ name }: Object3D) => setScores((old) => ({ ...old, [name]: (old[name] ?? 0) + 1 }));
  const members = party.members.slice(0, count);
  return (
    <>
      <main>
        <Canvas shadows="percentage" gl={{ toneMapping: NeutralToneMapping }}>
          <SplitScreen
            ref={expose}
            layout={layout}
            merge
            rig={{ distance: 12, height: 6.5, fov: 62 }}
            divider={{ width: 4, color: '#fffaf0' }}
            inset={{ cornerRadius: 12, corner: 'bottom-right', scale: 0.7 }}
            reducedMotion={reducedMotion}
          >
            {members.map((member) => (
              <Runner key={member.name} member={member} />
            ))}
            {hues.map((hue) => (
              <Balloon key={hue} hue={hue} onPop={score} />
            ))}
          </SplitScreen>
          <Steering />
          <Meadow />
        </Canvas>
      </main>
      <footer>
        {members.map(({ name, color }) => (
          <output key={name}>
            <span style={{ color }}>★</span> {scores[name] ?? 0}
          </output>
        ))}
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
        <select
          autoComplete="off"
          aria-label="layout"
          onChange={({ target }) => setLayout(target.value as LayoutName)}
        >
          {layouts.map((name) => (
            <option key={name}>{name}</option>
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
