import { seriousFindings } from './axe-findings';
import { WALKS } from './every-screen';
import { expect, test } from './harness';

for (const [name, walk] of Object.entries(WALKS)) {
  test(`axe finds nothing serious in either theme: ${name}`, async ({ sidewinder }) => {
    await walk(sidewinder, async (stop, page) => {
      for (const theme of ['light', 'dark']) {
        expect.soft(await seriousFindings(page, theme), `${stop}, ${theme}`).toEqual([]);
      }
    });
  });
}
