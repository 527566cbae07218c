import { useFrame } from '@react-three/fiber';
import { type RapierRigidBody, RigidBody } from '@react-three/rapier';
import { usePlayer } from 'couchcam/react-three';
import { Html } from 'couchcam/react-three/addons';
import { useRef, useState } from 'react';
import type { Group } from 'three';
import type { Member } from '../shared/party.js';

/** How quickly it takes on the wanted velocity, in parts a second. */
const grip = 4;

export function Marble({ member }: { member: Member }) {
  const [start] = useState<[number, number, number]>([member.x, 1, member.y]);
  const body = useRef<RapierRigidBody>(null);
  // The camera follows a group inside the body, which Rapier moves smoothly between its fixed steps.
  const player = useRef<Group>(null);
  usePlayer(player);

  useFrame((_, seconds) => {
    if (!body.current) return;
    const { x, z } = body.current.translation();
    Object.assign(member, { x, y: z });
    const velocity = body.current.linvel();
    const push = Math.min(1, grip * seconds) * body.current.mass();
    const wanted = member.velocity;
    body.current.applyImpulse(
      { x: push * (wanted.x - velocity.x), y: 0, z: push * (wanted.y - velocity.z) },
      true,
    );
  });

  return (
    <RigidBody ref={body} position={start} colliders="ball">
      <group ref={player} name={member.name} />
      <mesh castShadow>
        <icosahedronGeometry args={[0.6, 1]} />
        <meshLambertMaterial color={member.color} flatShading />
      </mesh>
      <Html center className="tag" pointerEvents="none">
        P{member.name}
      </Html>
    </RigidBody>
  );
}
