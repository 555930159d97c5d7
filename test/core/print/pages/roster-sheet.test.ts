import { describe, expect, it } from 'vitest';
import { warbandPages } from '../../../../src-core/print/pages/roster-sheet';
import { wrappedLines } from '../../../../src-core/print/pages/text-fit';
import { cardFace } from '../../../../src-core/games/skedaddle/turn/activation-cards';
import { loadHouseRules } from '../../../../src-core/games/skedaddle/rules/house-rules';
import { createBattle } from '../../../../src-core/games/skedaddle/turn/setup';
import { blankCharacter } from '../../../../src-core/games/skedaddle/posse/recruiting';

const rules = loadHouseRules();
const member = (name, more = {}) => ({
  ...blankCharacter(rules, 'outlaw'),
  name,
  costCents: 1000,
  extraColumns: [],
  ...more,
});
const gang = (members, more = {}) => ({
  name: 'Crows',
  allegiance: 'outlaw' as const,
  budgetCents: null,
  members,
  ...more,
});
const crowd = (size) => Array.from({ length: size }, (_, index) => member(`Hand${index}`));
const bodyOf = (page) => page.slice(page.indexOf('<body>'));
const textOf = (markup) =>
  markup
    .replace(/<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
const sheet = (roster, options = {}) => bodyOf(warbandPages(roster, rules, ['roster sheet'], options));
const cardsOf = (page) =>
  [...page.matchAll(/<article[^>]*>(.*?)<\/article>/gs)].map(([, face]) => textOf(face));
const deck = (roster, options = {}, ownRules = rules) =>
  cardsOf(warbandPages(roster, ownRules, ['activation cards'], options));
const faces = (cards) => cards.map((card) => card.split(' ')[0]);

describe('the roster sheet', () => {
  it('adds up the costs against the budget', () => {
    const members = [member('Ann', { costCents: 1010 }), member('Bo', { costCents: 20 })];
    expect(textOf(sheet(gang(members, { budgetCents: 1000 })))).toContain(
      '$10.30 of $10.00 budget $0.30 over',
    );
    expect(textOf(sheet(gang(members, { budgetCents: 2000 })))).toContain('$9.70 left');
    expect(sheet(gang(members))).not.toContain('budget');
  });

  it('leaves the dead out of the total', () => {
    const careers = [{ dead: true, injuries: [] }];
    expect(textOf(sheet(gang(crowd(2), { budgetCents: 1500 }), { careers }))).toContain(
      '$10.00 of $15.00 budget $5.00 left',
    );
  });

  it('gives profiles, boxes and explanations, and keeps what the rules do not know', () => {
    const extraColumns = [{ heading: 'Paint', value: 'Ochre' }];
    const page = sheet(
      gang([member('Ann', { weapons: ['sixgun', 'Spoon'], traits: ['Tough', 'Lucky'], extraColumns })]),
    );
    for (const words of [
      'Sixgun 2 dice, 8″/16″',
      'Spoon not in the rules',
      'Tough, Lucky',
      'one more wound',
      'Paint: Ochre',
    ]) {
      expect(textOf(page)).toContain(words);
    }
    expect(page).toContain('aria-label="6 shots"');
    expect(page).toContain('aria-label="3 wounds"');
  });

  it('shows injuries', () => {
    const injuries = [{ name: 'Winged arm', stat: 'marksmanship', amount: -1, battlesToHeal: 2 }];
    expect(textOf(sheet(gang(crowd(1)), { careers: [{ injuries }] }))).toContain(
      'Winged arm Marksmanship −1 for 2 battles',
    );
  });
});

it('keeps markup in every field as text, on every part', () => {
  const tag = '<u>"&';
  const odd = member(tag, {
    type: tag,
    notes: tag,
    weapons: [tag],
    traits: [tag],
    extraColumns: [{ heading: tag, value: tag }],
  });
  const page = warbandPages(gang([odd], { name: tag }), rules, [
    'roster sheet',
    'character cards',
    'activation cards',
  ]);
  expect(page).not.toContain('<u>');
  expect(page).toContain('&lt;u&gt;&quot;&amp;');
});

describe('character cards', () => {
  it('go nine to a page', () => {
    const pages = warbandPages(gang(crowd(19)), rules, ['character cards'])
      .split('<section')
      .slice(1);
    expect(pages.map((page) => cardsOf(page).length)).toEqual([9, 9, 1]);
  });

  it('carry a long note on to further cards, losing no word', () => {
    const words = Array.from({ length: 400 }, (_, index) => `w${index}`);
    const cards = cardsOf(
      warbandPages(gang([member('Ann', { notes: words.join(' ') })]), rules, ['character cards']),
    );
    expect(cards[1]).toContain('Ann Continued, 2 of');
    expect(cards.join(' ').match(/\bw\d+/g)).toEqual(words);
  });

  it('never break an emoji across lines', () => {
    expect(wrappedLines('👩‍🌾👩‍🌾👩‍🌾', 3)).toEqual(['👩‍🌾👩‍🌾', '👩‍🌾']);
  });
});

describe('activation cards', () => {
  it('are those that the battle deals to each side', () => {
    const [first, second] = [crowd(3), crowd(2)];
    const battle = createBattle(rules, {
      title: 'Test',
      seed: 'cards',
      dice: 'app',
      layout: { widthInches: 36, heightInches: 36, terrain: [], horses: [], snakes: [] },
      sides: [
        { name: 'Law', allegiance: 'lawman', posse: first },
        { name: 'Crows', allegiance: 'outlaw', posse: second },
      ],
    });
    const printed = faces([...deck(gang(first, { allegiance: 'lawman' })), ...deck(gang(second))]);
    expect(printed.join(' ')).toBe('A♠ A♣ K♠ K♣ Q♠ Q♣ Joker A♥ A♦ K♥ K♦ Joker');
    expect(printed).toEqual(battle.cards.map((card) => cardFace(battle, card)));
  });

  it('pass over the dead, and take the colour asked for', () => {
    const cards = deck(gang(crowd(2)), { cardColour: 'black', careers: [{ dead: true, injuries: [] }] });
    expect(faces(cards)).toEqual(['A♠', 'A♣', 'Joker']);
    expect(cards[0]).toContain('Hand1');
  });

  it('follow the deck make-up in force, and go by name once the playing cards run out', () => {
    const own = structuredClone(rules);
    own.settings.cardsPerCharacter.value = 1;
    own.settings.jokersPerSide.value = 0;
    const printed = faces(deck(gang(crowd(27)), {}, own));
    expect([printed.length, printed[12], printed[13], printed[26]]).toEqual([27, '2♥', 'A♠', 'Hand26']);
  });
});
