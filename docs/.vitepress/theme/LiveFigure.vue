<script setup>
import { onUnmounted, ref, shallowRef, triggerRef } from 'vue';
import { drawFigure, pictureSize } from '../figures/figure.ts';
import { figures } from '../figures/index.ts';

const { name } = defineProps({ name: String, description: String });
const figure = shallowRef(figures[name]());
const drawing = shallowRef(drawFigure(figure.value, 0));
const stage = ref();

// Longer than the slowest transition that a figure offers. After that it costs nothing until it is touched.
const MILLISECONDS_TO_SETTLE = 12_000;
let request, lastTime, restTime;

function animate(time) {
  drawing.value = drawFigure(figure.value, Math.min(0.1, (time - (lastTime ?? time)) / 1000));
  lastTime = time;
  request = time < restTime ? requestAnimationFrame(animate) : undefined;
}

function wake() {
  triggerRef(figure);
  restTime = performance.now() + MILLISECONDS_TO_SETTLE;
  request ??= requestAnimationFrame(animate);
}

function move(handle, x, y) {
  const { width, height } = figure.value.area;
  const inside = (value, length) => Math.min(Math.max(value, 14), length - 14);
  Object.assign(handle, { x: inside(x, width), y: inside(y, height) });
  wake();
}

function drag(handle, { target, pointerId, clientX, clientY }) {
  if (!target.hasPointerCapture(pointerId)) return;
  const { left, top, width } = stage.value.getBoundingClientRect();
  const scale = pictureSize.width / width;
  move(handle, (clientX - left) * scale, (clientY - top) * scale);
}

const nudge = (handle, x, y) => move(handle, handle.x + 4 * x, handle.y + 4 * y);
const placeOf = ({ x, y }) => ({
  left: `${(100 * x) / pictureSize.width}%`,
  top: `${(100 * y) / pictureSize.height}%`,
});

onUnmounted(() => cancelAnimationFrame(request));
</script>

<template>
  <figure :id="`figure-${name}`">
    <div ref="stage" class="stage">
      <div role="img" :aria-label="`${description}. ${drawing.reading}`" v-html="drawing.svg" />
      <button
        v-for="handle in figure.handles"
        :key="handle.name"
        :aria-label="`Move ${handle.name} with the arrow keys`"
        :style="placeOf(handle)"
        @pointerdown="$event.target.setPointerCapture($event.pointerId)"
        @pointermove="drag(handle, $event)"
        @keydown.left.prevent="nudge(handle, -1, 0)"
        @keydown.right.prevent="nudge(handle, 1, 0)"
        @keydown.up.prevent="nudge(handle, 0, -1)"
        @keydown.down.prevent="nudge(handle, 0, 1)"
      />
    </div>
    <figcaption>
      <span>Drag the ringed points.</span>
      <label v-if="figure.slider">
        {{ figure.slider.name }}
        <input
          v-model.number="figure.slider.value"
          type="range"
          :min="figure.slider.min"
          :max="figure.slider.max"
          :step="figure.slider.step"
          @input="wake"
        />
        <output>{{ figure.slider.value }}</output>
      </label>
    </figcaption>
  </figure>
</template>

<style scoped>
figure {
  margin: 20px 0;
}

.stage {
  position: relative;
  user-select: none;
}

.stage > div > :deep(svg) {
  width: 100%;
  height: auto;
  border-radius: 8px;
}

button {
  position: absolute;
  width: max(5.6%, 30px);
  aspect-ratio: 1;
  translate: -50% -50%;
  border: 2px solid #fff7;
  border-radius: 50%;
  cursor: grab;
  touch-action: none;
}

button:hover,
button:focus-visible {
  border-color: #fff;
}

figcaption,
label {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 4px 10px;
  color: var(--vp-c-text-2);
  font-size: 14px;
}

input {
  appearance: auto;
}

output {
  width: 4ch;
}
</style>
