import type { Walker } from './game.js';

const footer = document.querySelector('footer')!;
const labels: HTMLElement[] = [];

/** Scores stand under the picture, where they hide no player. */
export function showScores(walkers: readonly Walker[]): void {
  for (const label of labels.splice(walkers.length)) label.remove();
  for (const [seat, { member, score }] of walkers.entries()) {
    const label = (labels[seat] ??= footer.appendChild(document.createElement('b')));
    const text = `P${member.name} ◆ ${score}`;
    if (label.textContent === text) continue;
    label.textContent = text;
    label.style.borderColor = member.color;
  }
}
