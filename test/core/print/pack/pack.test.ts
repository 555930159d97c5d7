import { describe, expect, it } from 'vitest';
import { shippedScenarios } from '../../../../src-core/games/skedaddle/scenario/definition';
import { cardFace } from '../../../../src-core/games/skedaddle/turn/activation-cards';
import { createBattle } from '../../../../src-core/games/skedaddle/turn/setup';
import { openGround } from '../../../../src-core/games/skedaddle/rules/ready-town';
import { printPack } from '../../../../src-core/print/pack/pack';
import { PACK_PARTS } from '../../../../src-core/print/pack/parts';
import { scenarioBattle } from '../../../../src-core/print/pack/planned-battle';
import { referenceRules } from '../../../../src-core/print/pack/reference-rules';
import { houseRules, sheetOf } from '../../games/skedaddle/scene';

const EVERYTHING = Object.keys(PACK_PARTS);
const card = (id, fields = {}) => ({ ...houseRules.specialCards[0], id, name: id, copies: 1, ...fields });

function battleOf(sideCount, size, specialCards = [card('Jammed')]) {
  const sides = Array.from({ length: sideCount }, (_, side) => ({
    name: `Gang ${side + 1}`,
    allegiance: 'outlaw' as const,
    posse: Array.from({ length: size }, (_, at) => ({
      ...sheetOf('Cowboy'),
      name: `Hand ${side + 1}.${at + 1}`,
    })),
  }));
  const setup = { title: 'Noon', seed: 'kept-dark', layout: openGround(48, 48), sides };
  return structuredClone(createBattle({ ...houseRules, specialCards }, setup));
}

const packOf = (battle, parts, options = {}) =>
  printPack(battle, { parts, paper: 'a4', units: 'inches', hasBacks: true, ...options });
const sectionsOf = (...given: Parameters<typeof packOf>) =>
  packOf(...given).html.match(/<section[^]*?<\/section>/g) ?? [];
const articlesOf = (markup) => markup.match(/<article[^]*?<\/article>/g) ?? [];
const wordsOf = (markup) =>
  markup
    .replace(/<\/?(b|bdi)>/g, '')
    .replace(/<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
const scenario = (name) =>
  scenarioBattle(
    houseRules,
    shippedScenarios().find((one) => one.name === name),
  );

describe('cards', () => {
  it('puts each back behind its own face, when the paper turns on its long edge', () => {
    const battle = battleOf(2, 1, [card('Jammed', { copies: 5 })]);
    const [, backs, lastFaces, lastBacks] = sectionsOf(battle, ['specials']);
    const places = (page) =>
      articlesOf(page).map((back) => `${/grid-area: (\d \/ \d)/.exec(back)[1]} ${/Gang \d/.exec(back)}`);
    expect(places(backs).slice(0, 7)).toEqual([
      '1 / 3 Gang 1',
      '1 / 2 Gang 1',
      '1 / 1 Gang 1',
      '2 / 3 Gang 1',
      '2 / 2 Gang 1',
      '2 / 1 Gang 2',
      '3 / 3 Gang 2',
    ]);
    expect(articlesOf(lastFaces)).toHaveLength(1);
    expect(places(lastBacks)).toEqual(['1 / 3 Gang 2']);
  });

  it('gives a special deck one back, and the activation deck one for all sides', () => {
    const battle = battleOf(3, 2, [card('Ambush'), card('Bluff')]);
    const backsOf = (part) =>
      new Set(
        sectionsOf(battle, [part])
          .flatMap(articlesOf)
          .filter((one) => one.includes('class="back"'))
          .map((one) => one.replace(/grid-area[^"]*/, '')),
      );
    expect([backsOf('specials').size, backsOf('activation').size]).toEqual([3, 1]);
  });

  it('prints the two-sided pages first, and counts them', () => {
    // 2 special cards, 4 characters’ 8 cards and 2 jokers: two sheets.
    const battle = battleOf(2, 2);
    expect(packOf(battle, EVERYTHING).twoSidedPages).toBe(4);
    expect(
      sectionsOf(battle, EVERYTHING)
        .slice(0, 5)
        .map((page) => page.includes('class="back"')),
    ).toEqual([false, true, false, true, false]);
    expect(packOf(battle, EVERYTHING, { hasBacks: false })).toEqual({
      html: expect.not.stringContaining('class="back"'),
      twoSidedPages: 0,
    });
  });

  it('matches the app’s deck for six sides, past the 26 playing cards', () => {
    const battle = battleOf(6, 5);
    const faces = sectionsOf(battle, ['activation'], { hasBacks: false }).flatMap(articlesOf).map(wordsOf);
    expect(faces).toHaveLength(6 * (5 * 2 + 1));
    for (const dealt of battle.cards) {
      const name = (
        battle.figures.find(({ id }) => id === dealt.figureId) ??
        battle.sides.find(({ id }) => id === dealt.sideId)
      ).name;
      expect(faces.some((face) => face.startsWith(cardFace(battle, dealt)) && face.includes(name))).toBe(
        true,
      );
    }
  });

  it('gives the whole of a card that is too long for its face', () => {
    const battle = battleOf(2, 1, [card('Sermon', { text: `${'Word after word. '.repeat(100)}Amen.` })]);
    const [faces, , long] = sectionsOf(battle, ['specials']).map(wordsOf);
    expect(faces).toContain('The rest is on the sheet of long cards.');
    expect(long).toMatch(/^Long cards Sermon Word.*Amen\.$/);
  });
});

describe('sheets', () => {
  it('gives each player their own figures, and a side with no players one sheet', () => {
    const battle = battleOf(2, 3);
    battle.players = ['Ann', 'Bo'].map((name) => ({ id: name, name, sideId: 'side-1' }));
    ['Ann', 'Bo', 'Ann'].forEach((id, index) => (battle.figures[index].playerId = id));
    battle.figures[5].status = 'dead';
    const sheets = sectionsOf(battle, ['sheets']).map(wordsOf);
    expect(sheets.map((sheet) => [sheet.split(' ')[0], ...sheet.match(/Hand \d\.\d/g)])).toEqual([
      ['Ann', 'Hand 1.1', 'Hand 1.3'],
      ['Bo', 'Hand 1.2'],
      ['Gang', 'Hand 2.1', 'Hand 2.2'],
    ]);
  });

  it('ticks off the wounds taken and the shots fired', () => {
    const battle = battleOf(2, 1);
    battle.figures[0].wounds = 1;
    battle.figures[0].weapons[0].shotsLeft -= 1;
    expect(sectionsOf(battle, ['sheets']).map((sheet) => sheet.split('ticked').length - 1)).toEqual([2, 0]);
  });

  it('gives the scenario’s points, events, reinforcements and turn limit', () => {
    const [sheet] = sectionsOf(scenario('Whistle Stop'), ['scenario']).map(wordsOf);
    for (const words of [
      'Turn limit 4',
      '8 points for the Station wrecked',
      '“Deputies” arrives',
      'Turn 1 2 3 4 Total',
    ])
      expect(sheet).toContain(words);
  });

  it('keeps a secret briefing to its own side’s page', () => {
    const battle = structuredClone(scenario('The Bank Job'));
    battle.scenario.terms.secretBriefings = { attackers: 'The teller is ours.' };
    const telling = sectionsOf(battle, EVERYTHING)
      .map(wordsOf)
      .filter((page) => page.includes('teller'));
    expect(telling).toEqual([expect.stringMatching(/^Outlaws Secret briefing/)]);
  });

  it('has markers for the objectives', () => {
    expect(wordsOf(sectionsOf(scenario('The Bank Job'), ['markers']).join('')).match(/Sack/g)).toHaveLength(
      3,
    );
  });
});

describe('the quick reference', () => {
  const ruleOf = (battle, lead, units = 'inches' as const) =>
    Object.values(referenceRules(battle, units))
      .flat()
      .find((rule) => rule.lead === lead);

  it('marks what is published, what is a house rule and what the players changed', () => {
    const battle = battleOf(2, 1);
    Object.assign(battle.rules.settings.hardCoverModifier, { value: -3, mark: 'yours' });
    expect(['Passing', 'Deck', 'Shock', 'Cover'].map((lead) => ruleOf(battle, lead).mark)).toEqual([
      'published',
      'house',
      'house',
      'yours',
    ]);
    expect(ruleOf(battle, 'Cover').text).toContain('Soft −1, hard −3');
  });

  it('follows the battle’s switches and alliances', () => {
    const battle = battleOf(3, 1);
    expect(ruleOf(battle, 'Allies')).toBeUndefined();
    battle.rules.settings.modifiersAddToRoll.value = true;
    battle.sides[0].allianceId = battle.sides[2].allianceId = 'pact';
    expect(ruleOf(battle, 'Modifiers').text).toBe('Sum them, and add the total to the roll.');
    expect(ruleOf(battle, 'Allies').mark).toBe('house');
  });
});

describe('the whole pack', () => {
  it('is the same whatever the hands, the draw piles, the seed and the raiders’ edge', () => {
    const battle = scenario('The Bank Job');
    const other = structuredClone(battle);
    other.chance.seed = 'another';
    other.deck.draw.reverse();
    for (const side of other.sides) {
      side.specials.hand = side.specials.draw.splice(0, 3, ...side.specials.hand);
      side.edge = side.edge === 'north' ? 'south' : 'north';
    }
    expect(packOf(other, EVERYTHING)).toEqual(packOf(battle, EVERYTHING));
  });

  it('has no inches when it is in centimetres', () => {
    const words = wordsOf(
      sectionsOf(scenario('The Bank Job'), EVERYTHING, { units: 'centimetres' }).join(''),
    );
    expect(words).toContain('up to X friends within 15.2 cm');
    expect(words).not.toContain('″');
  });

  it('keeps users’ text as text', () => {
    const name = '"><img src=x>';
    const battle = structuredClone(scenario('Whistle Stop'));
    const { terms } = battle.scenario;
    battle.players = [{ id: 'player', name, sideId: 'side-1' }];
    battle.figures[0].playerId = 'player';
    battle.title = terms.briefing = name;
    for (const named of [
      terms,
      terms.objectives[0],
      ...terms.reinforcements,
      ...battle.sides,
      ...battle.figures,
      ...battle.rules.specialCards,
    ])
      named.name = name;
    for (const entry of [...battle.rules.specialCards, ...battle.rules.traits]) entry.text = name;
    const { html } = packOf(battle, EVERYTHING);
    expect(html).toContain('&quot;&gt;&lt;img src=x&gt;');
    expect(html).not.toContain('<img');
  });
});
