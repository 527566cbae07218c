/** A live list of a page's errors, and of the library's warnings. */
export function watchForProblems(page) {
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => {
    const isOurWarning = message.type() === 'warning' && message.text().includes('couchcam');
    if (message.type() === 'error' || isOurWarning) problems.push(message.text());
  });
  return problems;
}
