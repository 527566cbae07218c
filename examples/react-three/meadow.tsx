import { Environment } from '@react-three/drei/core/Environment.js';
import { Sky } from '@react-three/drei/core/Sky.js';
import { type ThreeEvent, useFrame } from '@react-three/fiber';
import { usePlayer, useSplitScreen } from 'couchcam/react-three';
import { useRef, useState } from 'react';
import type { Group, Object3D } from 'three';
import type { Member } from '../shared/party.js';
import { seededRandom } from '../shared/random.js';
import { flowers, ground, pine, roundTree } from '../three-scene/props.js';

export const radius = 30;

const random = seededRandom(8);
const sun = [30, 26, 22] as const;

function somewhere(nearest: number): [number, number, number] {
  const [distance, angle] = [
    nearest + (0.9 * radius - nearest) * Math.sqrt(random()),
    2 * Math.PI * random(),
  ];
  return [distance * Math.cos(angle), 0, distance * Math.sin(angle)];
}

const island = ground(radius);
const kinds = [pine('#2f8a5b'), roundTree('#f0a23c'), ...['#fff', '#ffd84a', '#c58bf2'].map(flowers)];
const plants = Array.from({ length: 130 }, (_, k) => {
  const isTree = k < 16;
  return { object: kinds[isTree ? k % 2 : 2 + (k % 3)].clone(), position: somewhere(isTree ? 23 : 0) };
});

export function Meadow() {
  const reach = 1.1 * radius;
  return (
    <>
      <Sky sunPosition={[...sun]} turbidity={2} rayleigh={0.6} />
      <Environment resolution={32} environmentIntensity={0.35}>
        <Sky sunPosition={[...sun]} turbidity={2} rayleigh={0.6} distance={500} />
      </Environment>
      <hemisphereLight args={['#d6ecff', '#8a9a6a', 0.7]} />
      <directionalLight
        position={sun}
        intensity={2.2}
        castShadow
        shadow-mapSize={2048}
        shadow-normalBias={0.05}
      >
        <orthographicCamera attach="shadow-camera" args={[-reach, reach, reach, -reach, 1, 100]} />
      </directionalLight>
      <primitive object={island} />
      <mesh position-y={-0.3} rotation-x={-Math.PI / 2}>
        <circleGeometry args={[400, 24]} />
        <meshBasicMaterial color="#43b4dc" />
      </mesh>
      {plants.map((plant, k) => (
        <primitive key={k} {...plant} />
      ))}
    </>
  );
}

/** It has a view for as long as it is mounted. */
export function Runner({ member }: { member: Member }) {
  const ref = useRef<Group>(null);
  usePlayer(ref);
  useFrame(() => ref.current!.position.set(member.x, 0.7, member.y));
  return (
    <group ref={ref} name={member.name}>
      <mesh castShadow>
        <capsuleGeometry args={[0.4, 0.6]} />
        <meshStandardMaterial color={member.color} roughness={0.35} />
      </mesh>
    </group>
  );
}

export function Balloon({ hue, onPop }: { hue: number; onPop: (player: Object3D) => void }) {
  const split = useSplitScreen();
  const ref = useRef<Group>(null);
  const [start] = useState(() => somewhere(3));
  const [isHovered, setHovered] = useState(false);
  const pop = (player: Object3D | undefined) => {
    ref.current!.position.set(...somewhere(3));
    ref.current!.scale.setScalar(0);
    if (player) onPop(player);
  };
  useFrame(({ clock }, seconds) => {
    const { position, scale } = ref.current!;
    position.y = 1.4 + 0.15 * Math.sin(2 * clock.elapsedTime + hue);
    scale.setScalar(Math.min(scale.x + 2 * seconds, 1));
    const finder = split.players.find((player) => player.position.distanceTo(position) < 1.3);
    if (finder) pop(finder);
  });
  const onClick = (event: ThreeEvent<MouseEvent>) => {
    event.stopPropagation();
    pop(split.frame.viewAt({ x: event.nativeEvent.offsetX, y: event.nativeEvent.offsetY })?.players[0]);
  };
  return (
    <group ref={ref} name="balloon" position={start}>
      <mesh
        castShadow
        scale={isHovered ? [1.25, 1.5, 1.25] : [1, 1.2, 1]}
        onClick={onClick}
        onPointerOver={() => setHovered(true)}
        onPointerOut={() => setHovered(false)}
      >
        <sphereGeometry args={[0.42, 16, 12]} />
        <meshStandardMaterial color={`hsl(${hue}, 90%, 60%)`} metalness={0.6} roughness={0.2} />
      </mesh>
      <mesh position-y={-0.9}>
        <cylinderGeometry args={[0.012, 0.012, 0.9, 3]} />
        <meshBasicMaterial />
      </mesh>
    </group>
  );
}
