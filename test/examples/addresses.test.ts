import { expect, inject, test } from 'vitest';

test("`npm start` sends an example's address with no last slash to the example", async () => {
  const examples = inject('examplesAddress');
  const { ok, url } = await fetch(`${examples}features?feature=rooms`);
  expect([ok, url]).toEqual([true, `${examples}features/?feature=rooms`]);
});
