<script>
  import { T, useThrelte } from '@threlte/core';
  import { Box3, BoxGeometry, Color, Group, Mesh, MeshLambertMaterial } from 'three';
  import { boxes, ground } from '../level.js';

  const { renderer, scene } = useThrelte();
  export const draw = (camera) => renderer.render(scene, camera);
  scene.background = new Color(ground);

  const level = new Group();
  const cube = new BoxGeometry();
  for (const { min, max, color } of boxes) {
    const mesh = new Mesh(cube, new MeshLambertMaterial({ color }));
    new Box3(min, max).getCenter(mesh.position);
    mesh.scale.subVectors(max, min);
    level.add(mesh);
  }
</script>

<T is={level} />
<T.AmbientLight />
<T.DirectionalLight position={[1, 3, 2]} intensity={2} />
