import { expect, test } from 'vitest';
import { html, printablePage } from '../../../../src-core/print/pages/html';
import { usualPaper } from '../../../../src-core/print/pages/paper';

const page = (body) => printablePage({ title: '</title>', paper: 'letter', css: '', body });

test('values stay text, while nested markup and lists are kept', () => {
  const items = ['<b>', 0].map((item) => html`<i title="${'" x="'}">${item}</i>`);
  expect(html`${items}${null}${false}${'&amp;'}`.markup).toBe(
    '<i title="&quot; x=&quot;">&lt;b&gt;</i><i title="&quot; x=&quot;">0</i>&amp;amp;',
  );
});

test('a page names its paper and escapes its title', () => {
  expect(page('')).toContain('size: Letter');
  expect(page('')).toContain('<title>&lt;/title&gt;</title>');
});

test('a page embeds only the alphabets that it uses', () => {
  expect(page('Ann').match(/@font-face/g)).toHaveLength(2);
  expect(page('Ann Анна').match(/@font-face/g)).toHaveLength(3);
  expect(page('Ann Анна')).toContain('U+0400-045F');
});

test('the usual paper follows the region', () => {
  expect(['en-US', 'fr-CA', 'en-GB', 'de'].map(usualPaper)).toEqual(['letter', 'letter', 'a4', 'a4']);
});
