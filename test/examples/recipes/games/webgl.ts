import { BoxGeometry, Color } from 'three';
import { boxes, playerColors } from '../level.js';
import { threeCamera } from '../three-camera.js';

const shaders = {
  VERTEX_SHADER: `attribute vec3 corner;
    uniform mat4 view, projection;
    uniform vec3 low, high;
    varying float height;
    void main() {
      height = corner.y;
      gl_Position = projection * view * vec4(mix(low, high, corner + 0.5), 1);
    }`,
  FRAGMENT_SHADER: `precision highp float;
    uniform vec3 color;
    varying float height;
    void main() { gl_FragColor = vec4(color * (height > 0.499 ? 1.0 : 0.6), 1); }`,
};

function createCube(gl) {
  const program = gl.createProgram();
  for (const [type, source] of Object.entries(shaders)) {
    const shader = gl.createShader(gl[type]);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  const vertexArray = gl.createVertexArray();
  gl.bindVertexArray(vertexArray);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new BoxGeometry().toNonIndexed().attributes.position.array, gl.STATIC_DRAW);
  gl.vertexAttribPointer(0, 3, gl.FLOAT, false, 0, 0);
  gl.enableVertexAttribArray(0);
  const names = ['view', 'projection', 'low', 'high', 'color'];
  return {
    program,
    vertexArray,
    ...Object.fromEntries(names.map((name) => [name, gl.getUniformLocation(program, name)])),
  };
}

let cube;
function draw(gl, viewMatrix, projectionMatrix) {
  cube ??= createCube(gl);
  const { min, max } = this.bounds;
  gl.useProgram(cube.program);
  gl.bindVertexArray(cube.vertexArray);
  gl.uniformMatrix4fv(cube.view, false, viewMatrix);
  gl.uniformMatrix4fv(cube.projection, false, projectionMatrix);
  gl.uniform3f(cube.low, min.x, min.y, min.z);
  gl.uniform3f(cube.high, max.x, max.y, max.z);
  gl.uniform3fv(cube.color, new Color(this.color).convertLinearToSRGB().toArray());
  gl.drawArrays(gl.TRIANGLES, 0, 36);
}

export default async function start(isSplit) {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  const players = playerColors.map((color) => ({
    x: 0,
    y: 0,
    z: 0,
    color,
    draw,
    get bounds() {
      const { x, y, z } = this;
      return { min: { x: x - 0.5, y, z: z - 0.5 }, max: { x: x + 0.5, y: y + 1, z: z + 0.5 } };
    },
  }));
  // The players come first, so only the depth test keeps them in sight.
  const meshes = [...players, ...boxes.map(({ min, max, color }) => ({ bounds: { min, max }, color, draw }))];
  Object.assign(window, { canvas, players, meshes });
  if (isSplit) await import('./webgl.manual.ts');

  function aim(camera) {
    Object.assign(canvas, { width: innerWidth * devicePixelRatio, height: innerHeight * devicePixelRatio });
    const gl = canvas.getContext('webgl2');
    const { matrixWorldInverse, projectionMatrix } = threeCamera(camera);
    gl.viewport(0, 0, canvas.width, canvas.height);
    gl.clearColor(0.6, 0.8, 1, 1);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.enable(gl.DEPTH_TEST);
    for (const mesh of meshes) mesh.draw(gl, matrixWorldInverse.elements, projectionMatrix.elements);
  }
  return { players, aim };
}
