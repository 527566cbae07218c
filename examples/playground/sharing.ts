import { showNotice } from '../shared/notice.js';
import type { Panel } from '../shared/panel.js';
import { codeFor } from './code.js';

/** Lets a visitor take their settings away, as code or as a link. */
export function addSharing(panel: Panel): void {
  const { gui } = panel;
  panel.add(gui, 'engine');
  addCopyButton('copy code', () => codeFor(panel.values), 'Select it under Code, and copy it from there.');
  addCopyButton('copy link', () => panel.address, 'Copy it from the address bar.');

  const preview = Object.assign(document.createElement('pre'), { id: 'code', tabIndex: 0 });
  gui.addFolder('Code').$children.append(preview);
  panel.watch((values) => (preview.textContent = codeFor(values)));

  function addCopyButton(label: string, textOf: () => string, otherWay: string): void {
    const button = panel.addButton(gui, { label }, async () => {
      try {
        await navigator.clipboard.writeText(textOf());
        button.name(`${label}: copied`);
      } catch {
        // There is no clipboard over plain HTTP, and a frame or the visitor may forbid it.
        showNotice(`This browser keeps the page from the clipboard. ${otherWay}`);
      }
    });
    // What was copied is out of date after any change.
    panel.watch(() => button.name(label));
  }
}
