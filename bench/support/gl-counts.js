// Counts the work that a WebGL context is given. Unlike times, counts hold on any hardware.

/** The bytes of each texture and renderbuffer. WebGL cannot be asked, so they are noted as memory is given out. */
const bytesOf = new WeakMap();

function noteBytes(gl, binding, format, pixels) {
  const owner = gl.getParameter(binding);
  if (owner) bytesOf.set(owner, pixels * ({ [gl.RGBA16F]: 8, [gl.RGBA32F]: 16 }[format] ?? 4));
}

const noteTexture = (gl, [target, , format, width, height]) =>
  target === gl.TEXTURE_2D && noteBytes(gl, gl.TEXTURE_BINDING_2D, format, width * height);
const allocations = {
  texImage2D: (gl, values) => values.length > 6 && noteTexture(gl, values),
  texStorage2D: noteTexture,
  renderbufferStorage: (gl, [, format, width, height]) =>
    noteBytes(gl, gl.RENDERBUFFER_BINDING, format, width * height),
  renderbufferStorageMultisample: (gl, [, samples, format, width, height]) =>
    noteBytes(gl, gl.RENDERBUFFER_BINDING, format, Math.max(1, samples) * width * height),
};
for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
  for (const [name, note] of Object.entries(allocations)) {
    const allocate = prototype[name];
    if (!allocate) continue;
    prototype[name] = function (...values) {
      note(this, values);
      allocate.apply(this, values);
    };
  }
}

/** Pixels along each side of a stand-in. No target of the benchmarks is larger. */
const side = 1024;
/** Each fragment multiplies its pixel by this, whatever its colour, so a pixel's darkness counts them, up to about 20. */
const dimming = 0.85;
const fragmentsAt = Array.from({ length: 256 }, (_, level) =>
  Math.round(Math.log(Math.max(level, 1) / 255) / Math.log(dimming)),
);

/**
 * Takes over a context for good, and returns a function that counts what `draw` gives it. Nothing reaches the canvas
 * afterwards: each framebuffer has a stand-in, in which fragments are counted.
 *
 * A pass is a run of drawing on one framebuffer with no copy in it. Shaded pixels are those that pass the depth and
 * stencil tests and write a colour. Bytes are those of the targets that are drawn on or copied to, the canvas aside.
 */
export function takeOver(gl) {
  const real = Object.getPrototypeOf(gl);
  const bindReally = (framebuffer) => real.bindFramebuffer.call(gl, gl.FRAMEBUFFER, framebuffer);
  const standIns = new Map();
  let bound = gl.getParameter(gl.FRAMEBUFFER_BINDING);
  let [counts, targets, drawnOn, open] = [];

  function createStandIn(framebuffer) {
    bindReally(framebuffer);
    const attachments = [gl.COLOR_ATTACHMENT0, gl.DEPTH_ATTACHMENT];
    if (gl instanceof WebGLRenderingContext) attachments.push(gl.DEPTH_STENCIL_ATTACHMENT);
    const memory = (framebuffer ? attachments : []).map((attachment) =>
      gl.getFramebufferAttachmentParameter(gl.FRAMEBUFFER, attachment, gl.FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE)
        ? gl.getFramebufferAttachmentParameter(
            gl.FRAMEBUFFER,
            attachment,
            gl.FRAMEBUFFER_ATTACHMENT_OBJECT_NAME,
          )
        : null,
    );
    const standIn = { framebuffer: gl.createFramebuffer(), memory };
    bindReally(standIn.framebuffer);
    const former = gl.getParameter(gl.TEXTURE_BINDING_2D);
    const [colors, depths] = [gl.createTexture(), gl.createRenderbuffer()];
    gl.bindTexture(gl.TEXTURE_2D, colors);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, side, side, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
    gl.bindTexture(gl.TEXTURE_2D, former);
    real.framebufferTexture2D.call(gl, gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, colors, 0);
    standIns.set(framebuffer, standIn);
    if (framebuffer && !memory.slice(1).some(Boolean)) return standIn;
    gl.bindRenderbuffer(gl.RENDERBUFFER, depths);
    gl.renderbufferStorage(gl.RENDERBUFFER, gl.DEPTH_STENCIL, side, side);
    real.framebufferRenderbuffer.call(
      gl,
      gl.FRAMEBUFFER,
      gl.DEPTH_STENCIL_ATTACHMENT,
      gl.RENDERBUFFER,
      depths,
    );
    return standIn;
  }

  function whiten() {
    const [mask, isScissored] = [gl.getParameter(gl.COLOR_WRITEMASK), gl.isEnabled(gl.SCISSOR_TEST)];
    gl.disable(gl.SCISSOR_TEST);
    gl.colorMask(true, true, true, true);
    gl.clearColor(1, 1, 1, 1);
    real.clear.call(gl, gl.COLOR_BUFFER_BIT);
    gl.colorMask(...mask);
    if (isScissored) gl.enable(gl.SCISSOR_TEST);
  }

  function continuePass() {
    const standIn = standIns.get(bound) ?? createStandIn(bound);
    if (standIn === open) return;
    open = standIn;
    counts.passes++;
    bindReally(standIn.framebuffer);
    if (drawnOn.has(standIn)) return;
    drawnOn.add(standIn);
    for (const each of standIn.memory) targets.add(each);
    whiten();
  }

  function countCopy(memory) {
    counts.copies++;
    open = undefined;
    for (const each of memory) targets.add(each);
  }

  gl.bindFramebuffer = (target, framebuffer) => {
    if (target !== gl.READ_FRAMEBUFFER) bound = framebuffer;
  };
  // These would change a stand-in.
  gl.drawBuffers = gl.invalidateFramebuffer = gl.framebufferTexture2D = gl.framebufferRenderbuffer = () => {};
  gl.clear = (buffers) => {
    continuePass();
    if (buffers !== gl.COLOR_BUFFER_BIT) real.clear.call(gl, buffers & ~gl.COLOR_BUFFER_BIT);
  };
  gl.copyTexSubImage2D = gl.copyTexImage2D = () => countCopy([gl.getParameter(gl.TEXTURE_BINDING_2D)]);
  gl.blitFramebuffer = () => countCopy((standIns.get(bound) ?? createStandIn(bound)).memory);
  const instancing = gl.getExtension('ANGLE_instanced_arrays');
  for (const owner of instancing ? [gl, instancing] : [gl]) {
    for (const name in owner) {
      if (!/^draw(Arrays|Elements|Range)/.test(name)) continue;
      const draw = owner[name].bind(owner);
      owner[name] = (...values) => {
        continuePass();
        counts.draws++;
        gl.enable(gl.BLEND);
        gl.blendEquation(gl.FUNC_ADD);
        gl.blendColor(dimming, dimming, dimming, dimming);
        gl.blendFunc(gl.ZERO, gl.CONSTANT_COLOR);
        draw(...values);
      };
    }
  }

  const pixels = new Uint8Array(4 * side * side);
  return (draw) => {
    [counts, targets, drawnOn, open] = [
      { passes: 0, copies: 0, draws: 0, pixels: 0, bytes: 0 },
      new Set(),
      new Set(),
    ];
    draw();
    for (const { framebuffer } of drawnOn) {
      bindReally(framebuffer);
      gl.readPixels(0, 0, side, side, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      for (let at = 0; at < pixels.length; at += 4) counts.pixels += fragmentsAt[pixels[at]];
    }
    if (gl.getError()) throw new Error('WebGL refused some of the drawing, so it cannot be counted');
    for (const each of targets) counts.bytes += bytesOf.get(each) ?? 0;
    return counts;
  };
}
