import { expect, test } from 'vitest';
import { decodeText } from '../../../src-core/reading/decode-text';

const western = [
  '',
  'Name\nBob',
  'Name\nZoë',
  'Name\nJosé',
  'Name,Type\nJosé Peña,Thug\n',
  'Name\nSøren Åberg',
];

test.each([...western, 'Name\n🤠', 'Name\n李', 'Name\nЯ', 'Name\nO’Hara', 'Name\nC++ +AGE- ~{'])(
  'reads %j as Unicode',
  (text) => {
    expect(decodeText(Buffer.from(text))).toBe(text);
    expect(decodeText(Buffer.from(`\uFEFF${text}`))).toBe(text);
    expect(decodeText(Buffer.from(`\uFEFF${text}`, 'utf16le'))).toBe(text);
    expect(decodeText(Buffer.from(`\uFEFF${text}`, 'utf16le').swap16())).toBe(text);
  },
);

test.each(western)('reads %j as Windows-1252', (text) => {
  expect(decodeText(Buffer.from(text, 'latin1'))).toBe(text);
});

test('reads the punctuation that Windows-1252 adds to Latin-1', () => {
  expect(decodeText(Buffer.from('Mare\x92s Leg;12 \x80', 'latin1'))).toBe('Mare’s Leg;12 €');
});

test('reads an accent that first comes late in a long file', () => {
  const text = `${'Bob,Thug\n'.repeat(40_000)}Zoë Müller,Thug\n`;
  expect(decodeText(Buffer.from(text)).slice(-16)).toBe('Zoë Müller,Thug\n');
});

test('reads UTF-16 that has no byte-order mark', () => {
  expect(decodeText(Buffer.from('Name,Type\nZoë Müller,Thug', 'utf16le'))).toBe('Name,Type\nZoë Müller,Thug');
});
