import { choices } from '../../bench/engines/choices.js';
import runBenchmark from '../../bench/engines/main.js';
import { nameRenderer } from '../../bench/support/renderer-name.js';
import { tabulate } from '../../bench/support/report.js';

const form = document.querySelector('form')!;
const status = document.querySelector('output')!;
const results = document.querySelector('pre')!;
const [runButton, copyButton] = document.querySelectorAll('button');
const usual = ['three', 'small', 'large', '4', 'antialiased', 'aliased'];

for (const fieldset of form.querySelectorAll('fieldset')) {
  for (const value of choices[fieldset.name as keyof typeof choices]) {
    const box = { type: 'checkbox', name: fieldset.name, value, checked: usual.includes(value) };
    const label = fieldset.appendChild(document.createElement('label'));
    label.append(Object.assign(document.createElement('input'), box), value);
  }
}

const machine = `GPU: ${nameRenderer()}\nBrowser: ${navigator.userAgent}\n`;
results.textContent = machine;

/** A benchmark keeps the page busy, so this lets it show what it has. */
const repaint = () => new Promise((resolve) => setTimeout(resolve, 50));

async function run(): Promise<string> {
  const picked = new FormData(form);
  const empty = [...form.querySelectorAll('fieldset')].find(({ name }) => !picked.has(name));
  if (empty) return `Choose at least one under ${empty.querySelector('legend')!.textContent}.`;
  results.textContent = machine;
  const failures = [];
  for (const engine of picked.getAll('engines') as string[]) {
    status.value = `Running ${engine}…`;
    await repaint();
    const words = [...picked].flatMap(([name, value]) => (name === 'engines' ? [] : String(value)));
    try {
      await runBenchmark([engine, ...words], (table) => {
        results.append('\n', tabulate(table));
        return repaint();
      });
    } catch (error) {
      failures.push(`${engine} failed: ${(error as Error).message}`);
    }
  }
  copyButton.disabled = false;
  return ['Finished.', ...failures].join(' ');
}

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  runButton.disabled = true;
  status.value = await run();
  runButton.disabled = false;
});

copyButton.addEventListener('click', async () => {
  try {
    await navigator.clipboard.writeText(results.textContent);
    status.value = 'Copied.';
  } catch {
    getSelection()!.selectAllChildren(results);
    status.value = 'The browser would not copy the tables, so they are selected.';
  }
});
