import { describe, expect, it } from 'vitest';
import { campaignSchema } from '../../../src-core/campaign/campaign-state';
import { campaignGame, freshCampaign } from '../../../src-core/campaign/game';
import { step } from '../../../src-core/engine/step';
import { readRulePack, rulePackText } from '../../../src-core/formats/rule-pack';
import { changesBetween } from '../../../src-core/rulebook/changes';
import { keepingOwn } from '../../../src-core/rulebook/editing';
import { fieldsOf, fieldValue, settingField } from '../../../src-core/rulebook/fields';
import { defaultRulebook, LISTS, rulebookOf } from '../../../src-core/rulebook/rulebook';
import { skedaddle } from '../../../src-core/games/skedaddle/game';
import { quickGunfight } from '../../../src-core/games/skedaddle/turn/setup';
import { entryText } from '../../../src-core/games/skedaddle/state/entry-text';
import { shippedScenarios } from '../../../src-core/games/skedaddle/scenario/definition';
import { sheetOf } from '../games/skedaddle/scene';
import { effect, TEN_EFFECTS } from '../games/skedaddle/ten-effects';

/** A campaign whose one warband is a Bad Man. Each command returns its refusal, or null. */
function editor(seed = 'mule') {
  let state = freshCampaign('Test', seed);
  const run = (command) => {
    const result = step(campaignGame, state, { area: 'rules', ...command });
    if (result.outcome === 'refused') return result.reason;
    if (result.outcome === 'done') campaignSchema.parse((state = result.state));
    return null;
  };
  run({ area: 'warband', type: 'create', name: 'Gang', allegiance: 'outlaw', drawn: false });
  run({ area: 'warband', type: 'add-member', warbandId: state.warbands[0].id, typeName: 'Bad Man' });
  const book = () => rulebookOf(state);
  const on = (type, list, name, more = {}) =>
    run({ type, list, index: book()[list].findIndex((entry) => entry.name === name), ...more });
  return {
    run,
    on,
    book,
    state: () => state,
    member: () => state.warbands[0].members[0],
    get: (list, name) => book()[list].find((entry) => entry.name === name),
    edit: (list, name, path, value) => on('edit', list, name, { path, value }),
    set: (key, value, scope = 'settings') => run({ type: 'set', scope, key, value }),
  };
}

describe('editing the rules', () => {
  it('marks a change as yours, and only what is unchanged as published', () => {
    const rules = editor();
    rules.edit('weapons', 'Sixgun', 'shots', 5);
    expect(rules.get('weapons', 'Sixgun')).toMatchObject({ mark: 'yours', publishedFields: ['dice'] });
    rules.edit('weapons', 'Sixgun', 'dice', 3);
    expect(rules.get('weapons', 'Sixgun').publishedFields).toEqual([]);
    rules.on('reset', 'weapons', 'Sixgun');
    rules.set('passMark', 4);
    expect(rules.book().settings.passMark.mark).toBe('yours');
    rules.set('passMark', 5);
    expect(rules.book()).toEqual(defaultRulebook());
  });

  it('carries a new name into types, cards, advances and warbands, and back on reset', () => {
    const rules = editor();
    rules.edit('weapons', 'Derringer', 'name', 'Pocket gun');
    rules.edit('traits', 'Command', 'name', 'Boss');
    rules.edit('traits', 'Tough', 'name', 'Grit');
    rules.edit('characterTypes', 'Town Person', 'name', 'Local');
    const gear = { traits: ['Boss 2'], weapons: ['Sixgun', 'Pocket gun', 'Pocket gun'] };
    expect(rules.get('characterTypes', 'Bad Man')).toMatchObject({ ...gear, mark: 'house' });
    rules.edit('characterTypes', 'Bad Man', 'name', 'Villain');
    expect(rules.member()).toMatchObject({ ...gear, type: 'Villain' });
    expect(rules.get('specialCards', 'Concerned Citizen')).toMatchObject({
      text: 'A Local joins your side.',
      effect: { characterType: 'Local' },
    });
    expect(rules.get('advances', 'Hard to kill').effect.trait).toBe('Grit');
    rules.on('reset', 'traits', 'Boss');
    expect(rules.member().traits).toEqual(['Command 2']);
  });

  it('takes a deleted weapon off the types but not the warbands, and restores it', () => {
    const rules = editor();
    rules.on('delete', 'weapons', 'Derringer');
    expect(rules.get('characterTypes', 'Bad Man').weapons).toEqual(['Sixgun']);
    expect(rules.member().weapons).toContain('Derringer');
    expect(rules.on('reset', 'characterTypes', 'Bad Man')).toContain('needs the weapon “Derringer”');
    rules.run({ type: 'restore', list: 'weapons', name: 'Derringer' });
    expect(rules.book().weapons).toEqual(defaultRulebook().weapons);
  });

  it('keeps a duplicate apart from its original', () => {
    const rules = editor();
    rules.on('duplicate', 'weapons', 'Sixgun');
    rules.edit('weapons', 'Sixgun copy', 'name', 'Navy Colt');
    expect(rules.get('weapons', 'Navy Colt')).toMatchObject({ dice: 2, mark: 'yours', publishedFields: [] });
    expect(rules.member().weapons[0]).toBe('Sixgun');
  });

  it('can add to every list, and give the new entry every effect', () => {
    const rules = editor();
    for (const list of LISTS) {
      expect(rules.run({ type: 'add', list })).toBeNull();
      const entry = rules.book()[list].at(-1);
      const { path, options = {} } =
        fieldsOf(rules.book(), list, entry).find((one) => /kind$/.test(one.path)) ?? {};
      for (const kind of Object.keys(options)) expect(rules.edit(list, entry.name, path, kind)).toBeNull();
    }
  });

  it('refuses in the field’s own words and units', () => {
    const rules = editor();
    expect(rules.edit('weapons', 'Sixgun', 'dice', 0)).toBe('Sixgun: Dice must be at least 1.');
    expect(rules.edit('weapons', 'Sixgun', 'dice', 1.5)).toBe('Sixgun: Dice must be a whole number.');
    expect(rules.edit('weapons', 'Sixgun', 'name', ' ')).toBe('Name cannot be empty.');
    expect(rules.edit('weapons', 'Knife', 'name', 'SIX-GUN')).toBe(
      'Another weapon is already called “SIX-GUN”.',
    );
    expect(rules.set('baseInches', 13)).toBe('Base size must be at most 12″.');
    expect(rules.set('dieLadder', [8, 6])).toContain('must climb');
    expect(rules.on('delete', 'characterTypes', 'Town Person')).toContain('Concerned Citizen needs');
    expect(rules.book()).toEqual(defaultRulebook());
  });

  it('leaves a battle with the rules that it began with', () => {
    const rules = editor();
    const battle = quickGunfight(rules.state().rules, 'mule');
    rules.edit('weapons', 'Sixgun', 'dice', 4);
    rules.set('passMark', 3);
    const reopened = skedaddle.stateSchema.parse(JSON.parse(JSON.stringify(battle)));
    expect([reopened.rules.weapons[0].dice, reopened.rules.settings.passMark.value]).toEqual([2, 5]);
    expect(quickGunfight(rules.state().rules, 'mule').rules.weapons[0].dice).toBe(4);
  });

  it('gives a campaign saved before a setting existed its default, and a control for it', () => {
    const saved = structuredClone(editor().state());
    delete saved.rules.settings.blastHits;
    expect(campaignSchema.parse(saved).rules.settings.blastHits.value).toBe(1);
    const kindOf = (key, value) => settingField({ scope: 'settings', key }, { name: 'New', value }).kind;
    expect([kindOf('leapInches', 2), kindOf('nightFalls', true)]).toEqual(['inches', 'switch']);
  });
});

describe('effects in the editor', () => {
  it('opens a stored kind as its grammar, and replaces it and the default’s words at the first edit', () => {
    const rules = editor();
    const field = fieldsOf(rules.book(), 'traits', rules.get('traits', 'Brawler')).find(({ owner }) => owner);
    const brawling = (amount) => [
      effect({ when: 'always', do: [{ kind: 'modifier', stat: 'scrap', amount }] }),
    ];
    expect(fieldValue(rules.get('traits', 'Brawler'), field)).toEqual(brawling(1));
    expect(rules.edit('traits', 'Brawler', 'effects', brawling(2))).toBeNull();
    const edited = rules.get('traits', 'Brawler');
    expect(edited).toMatchObject({ effect: { kind: 'text' }, effects: brawling(2), mark: 'yours' });
    expect(entryText(edited)).toBe('This character has +2 Scrap.');
    rules.on('reset', 'traits', 'Brawler');
    expect(rules.book()).toEqual(defaultRulebook());
  });

  it('follows a rename into the effects that name it, and keeps what they name from being deleted', () => {
    const rules = editor();
    const posse = effect({
      when: 'played',
      if: [
        { kind: 'weapon', name: 'Sixgun' },
        { kind: 'has-trait', of: 'target', name: 'Tough' },
      ],
      who: { kind: 'chosen', side: 'friend' },
      do: [{ kind: 'recruit', characterType: 'Deputy' }],
    });
    expect(rules.edit('specialCards', 'Jammed', 'effects', [posse])).toBeNull();
    rules.edit('weapons', 'Sixgun', 'name', 'Colt');
    rules.edit('traits', 'Tough', 'name', 'Grit');
    rules.edit('characterTypes', 'Deputy', 'name', 'Constable');
    expect(rules.get('specialCards', 'Jammed').effects).toMatchObject([
      { if: [{ name: 'Colt' }, { name: 'Grit' }], do: [{ characterType: 'Constable' }] },
    ]);
    expect(rules.on('delete', 'weapons', 'Colt')).toContain('Jammed needs the weapon “Colt”');
  });

  it('follows a rename into a saved scenario’s events and forces', () => {
    const rules = editor();
    const gang = { name: 'Gang', allegiance: 'outlaw', characters: [sheetOf('Bad Man')] };
    const effects = [{ ...TEN_EFFECTS.fanning, who: { kind: 'all', side: 'friend' } }];
    const scenario = { ...shippedScenarios()[0], id: 'mine', effects, forces: { attackers: gang } };
    expect(rules.run({ area: 'scenario', type: 'save', scenario })).toBeNull();
    rules.edit('weapons', 'Sixgun', 'name', 'Colt');
    const [saved] = rules.state().scenarios;
    expect(saved.effects[0].if).toEqual([{ kind: 'weapon', name: 'Colt' }]);
    expect(saved.forces.attackers.characters[0].weapons[0]).toBe('Colt');
  });

  it('refuses a faulty effect by its field', () => {
    expect(editor().edit('traits', 'Tough', 'effects', [TEN_EFFECTS.standTogether])).toBe(
      'Tough, field effects[0].when: only a special card is played',
    );
  });
});

describe('rule packs', () => {
  const packWith = (change) => {
    const content = JSON.parse(rulePackText('Club', defaultRulebook()));
    change(content);
    return readRulePack('club.json', JSON.stringify(content));
  };

  it('carries every edit to another campaign, whose warbands follow the renames', () => {
    const [ours, theirs] = [editor(), editor('burro')];
    ours.edit('weapons', 'Sixgun', 'name', 'Кольт <b>');
    ours.run({ type: 'add', list: 'specialCards' });
    ours.on('delete', 'loot', 'Loose change');
    ours.set('winPayCents', 2550, 'campaignSettings');
    const { book } = readRulePack('club.json', rulePackText('Club', ours.book()));
    expect(changesBetween(theirs.book(), book).map(({ kind, name }) => `${kind} ${name}`)).toEqual(
      expect.arrayContaining([
        'changed Кольт <b>',
        'added New special card',
        'removed Loose change',
        'changed Pay for a win',
      ]),
    );
    theirs.run({ type: 'adopt', book, source: 'Club' });
    expect(theirs.book()).toEqual(ours.book());
    expect(theirs.member().weapons[0]).toBe('Кольт <b>');
  });

  it('can keep the owner’s own entries', () => {
    const rules = editor();
    rules.run({ type: 'add', list: 'weapons' });
    expect(keepingOwn(rules.book(), defaultRulebook())).toEqual(rules.book());
  });

  it('does not take a file’s word for what is published', () => {
    const { book } = packWith((pack) => Object.assign(pack.weapons[0], { dice: 5, mark: 'published' }));
    expect(book.weapons[0]).toMatchObject({ mark: 'yours', publishedFields: [] });
  });

  it('fills in a missing setting and reports an unknown one', () => {
    const { book, notes } = packWith((pack) => (pack.settings = { moonPhase: 2 }));
    expect(book.settings.passMark.value).toBe(5);
    expect(notes).toEqual([expect.stringContaining('moonPhase')]);
  });

  it.each([
    [(pack) => (pack.version = 2), 'newer Sidewinder'],
    [(pack) => (pack.format = 'other'), 'is not a rule pack'],
    [(pack) => (pack.weapons[1].dice = 'two'), 'field weapons[1].dice'],
    [(pack) => (pack.settings.passMark = 99), 'Pass mark must be at most 20.'],
    [(pack) => pack.weapons.shift(), 'Sheriff needs the weapon “Sixgun”'],
  ])('refuses a faulty pack, %#', (change, message) => expect(() => packWith(change)).toThrow(message));
});
