import { expect, it } from 'vitest';
import { migrate, TooNewError } from '../../../src-core/formats/versions';

const format = {
  name: 'purse',
  migrations: [({ dollars }) => ({ cents: dollars * 100 }), ({ cents }) => ({ money: { cents } })],
};

it.each([
  { version: 1, dollars: 2 },
  { version: 2, cents: 200 },
  { version: 3, money: { cents: 200 } },
])('brings version $version up to date', (content) => {
  expect(migrate('a.json', format, { format: 'purse', ...content })).toEqual({
    format: 'purse',
    version: 3,
    money: { cents: 200 },
  });
});

it('tells a newer file from a foreign one', () => {
  expect(() => migrate('a.json', format, { format: 'purse', version: 4 })).toThrow(TooNewError);
  expect(() => migrate('a.json', format, { format: 'other', version: 4 })).toThrow('a.json, field format');
});
