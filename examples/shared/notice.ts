import './notice.css';

const notice = Object.assign(document.createElement('p'), { className: 'help notice', hidden: true });
const message = Object.assign(document.createElement('span'), { role: 'alert' });
const dismiss = Object.assign(document.createElement('button'), { textContent: 'Dismiss' });
dismiss.addEventListener('click', () => (notice.hidden = true));
notice.append(message, dismiss);
document.body.prepend(notice);

/** Shows plain text in a row under the picture, until it is dismissed. */
export function showNotice(text: string): void {
  const earlier = notice.hidden ? '' : message.textContent.replace(text, '');
  notice.hidden = false;
  message.textContent = `${earlier} ${text}`.trim();
}

/** Says what was wrong with the page's address, if anything was. */
export function reportAddress(problems: readonly string[]): void {
  if (problems.length === 0) return;
  const more = problems.length > 3 ? ` And ${problems.length - 3} more.` : '';
  showNotice(`Part of this address was ignored. ${problems.slice(0, 3).join(' ')}${more}`);
}
