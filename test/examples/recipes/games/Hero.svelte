<script>
  import { T } from '@threlte/core';

  const { color } = $props();
</script>

<T.Mesh><T.SphereGeometry args={[0.7, 12, 8]} /><T.MeshLambertMaterial {color} /></T.Mesh>
