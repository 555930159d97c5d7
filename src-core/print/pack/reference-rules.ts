import { alliancesOf } from '../../games/skedaddle/state/alliances';
import type { Battle } from '../../games/skedaddle/state/battle-state';
import type { Settings } from '../../games/skedaddle/state/rule-set';
import { formatLimit } from '../../geometry/inches';
import type { Units } from '../../geometry/units';
import type { Mark } from '../../reading/rules-data';
import { counted, signed } from '../../words';

export interface Rule {
  lead: string;
  text: string;
  mark: Mark;
}

type Setting = Settings[keyof Settings];

/** A rule is published only if every setting in it is. One with no setting is a ruling of ours. */
function markOf(used: readonly Setting[]): Mark {
  if (used.some(({ mark }) => mark === 'yours')) return 'yours';
  return used.length > 0 && used.every(({ mark }) => mark === 'published') ? 'published' : 'house';
}

/** The rules in force, by heading. Each takes its mark from the settings that its words read. */
export function referenceRules(battle: Battle, units: Units): Record<string, Rule[]> {
  const { settings } = battle.rules;
  const hasAllies = alliancesOf(battle.sides).length < battle.sides.length;
  let used: Setting[] = [];
  const value = <Key extends keyof Settings>(key: Key): Settings[Key]['value'] => {
    used.push(settings[key]);
    return settings[key].value;
  };
  const length = (key: keyof Settings & `${string}Inches`): string => formatLimit(value(key), units);
  const modifier = (key: keyof Settings & `${string}Modifier`): string => signed(value(key));
  const rule = (lead: string, text: string): Rule => {
    const mark = markOf(used);
    used = [];
    return { lead, text, mark };
  };
  return {
    'The turn': [
      rule(
        'Deck',
        `Shuffle ${counted(value('cardsPerCharacter'), 'card')} for each character and ${counted(value('jokersPerSide'), 'joker')} for each side. Draw one at a time, skipping the dead and fled. The turn ends with the deck.`,
      ),
      rule(
        'On its card',
        `A character takes ${counted(value('actionsPerActivation'), 'action')}, with at most ${counted(value('attacksPerActivation'), 'attack')}, or trades them all for a special card.`,
      ),
      rule(
        'Special cards',
        `Start with ${value('startingSpecialCards')} in hand; a joker draws another. Play them at any time. Reshuffle an empty deck.`,
      ),
      rule(
        'Skedaddling',
        `As a turn starts, if a side has lost ${value('skedaddleLossPercent')}% or more, each of its characters tests Guts or flees.`,
      ),
      ...(battle.handsPerPlayer
        ? [
            rule(
              'Hands',
              'Each player holds one, from the side’s deck. A joker’s card goes to whoever holds fewest.',
            ),
          ]
        : []),
      ...(hasAllies
        ? [rule('Allies', 'They count as friends, add up their points, and win or lose together.')]
        : []),
    ],
    Tests: [
      rule('Passing', `Roll the stat’s die: ${value('passMark')} or more passes.`),
      rule(
        'Modifiers',
        value('modifiersAddToRoll')
          ? 'Sum them, and add the total to the roll.'
          : `Sum them. Each point steps the die along ${value('dieLadder')
              .map((sides) => `D${sides}`)
              .join(', ')}. Below that, the lowest die needs ${value('belowLadderPassMark')}.`,
      ),
      rule(
        'Measuring',
        `${value('measureFromCentres') ? 'From centre to centre' : 'From base edge to base edge'}. “Within” includes the limit.`,
      ),
    ],
    Actions: [
      rule('Move', `Usually ${length('usualMoveInches')}; see the character’s sheet.`),
      rule(
        'Terrain',
        `Difficult ground counts ×${value('difficultGroundCost')} and height climbed ×${value('climbCost')}. A difficult wall adds ${length('difficultLineInches')}.`,
      ),
      rule('Attacks', 'Shoot, Charge, Scrap and Throw.'),
      rule('Reload, Clear jam', 'An action each, for one weapon.'),
      rule(
        'Hide',
        `Needs cover within ${length('hideNearCoverInches')}. No shots at it from beyond ${length('hiddenBeyondInches')} until it moves, mounts or attacks.`,
      ),
      rule('Recover', 'Pass a Guts test to shake off shock.'),
      rule(
        'Command X',
        `Give up the whole activation: up to X friends within ${length('commandRangeInches')} take one action each.`,
      ),
      rule('Deputize', `An action, on a friend within ${length('deputizeRangeInches')}, once each.`),
      rule('A deputy', `Has ${modifier('deputyGutsModifier')} Guts, and counts as a Lawman.`),
    ],
    Shooting: [
      rule(
        'A shot',
        'Test Marksmanship with the weapon’s dice; each pass is a hit. It needs sight, long range or less, and a loaded gun, and cannot be taken from close combat.',
      ),
      rule(
        'Range',
        `Point blank, within ${length('pointBlankInches')}: ${modifier('pointBlankModifier')}. Past short range: ${modifier('longRangeModifier')}.`,
      ),
      rule(
        'Cover',
        `Soft ${modifier('softCoverModifier')}, hard ${modifier('hardCoverModifier')}, if it hides ${value('partlyHiddenPercent')}% of the target’s base. Cover that the shooter touches does not count.`,
      ),
      rule(
        'The shooter',
        `Mounted ${modifier('mountedShooterModifier')}. Wounded ${modifier('woundedShooterModifier')}.`,
      ),
      rule(
        'Figures in the way',
        value('figuresBlockSight')
          ? 'They block sight.'
          : value('figuresGiveCover')
            ? 'They give soft cover.'
            : 'They neither block sight nor give cover.',
      ),
      rule(
        'Jammed',
        value('jamCloseCombatWeapons')
          ? 'The card jams a firearm or a close-combat weapon.'
          : 'The card jams firearms only.',
      ),
    ],
    'Hits and wounds': [
      rule(
        'Wounds',
        `Test Agility for each hit; each failure is a wound. A character dies at ${counted(value('woundsToKill'), 'wound')}.`,
      ),
      rule('Shock', 'A survivor of a wound tests Guts or is shocked, and can then only Recover.'),
    ],
    'Close combat': [
      rule('Charge', 'One Move into base contact, then fight.'),
      rule(
        'Fight',
        `Both test Scrap. The higher passing roll lands ${counted(value('closeCombatHits'), 'hit')}; a tie does nothing.`,
      ),
      rule(
        'Derringer',
        `One that is loaded may replace Scrap with Marksmanship at ${modifier('closeCombatShotModifier')}. Nobody reloads in close combat.`,
      ),
      rule('Break away', 'An action, and an Agility test.'),
    ],
    Horses: [
      rule(
        'Riding',
        `Mount within ${length('mountRangeInches')}, or dismount, for an action. A rider moves ${length('horseMoveInches')}.`,
      ),
      rule(
        'Falling',
        `A horse is a target of its own, and falls at ${counted(value('horseWounds'), 'wound')}. Its rider is left on foot, shocked.`,
      ),
    ],
    Rattlesnakes: [
      rule(
        'Reach',
        `A snake strikes within ${length('snakeRangeInches')}, at a rider’s horse (Agility D${value('horseAgilityDie')}). Shots at it are at ${modifier('snakeTargetModifier')}.`,
      ),
      rule(
        'Strike',
        `When a figure ends its activation or an order in reach, test a D${value('snakeStrikeDie')}: a pass is a hit. A snake dies at ${counted(value('snakeHitsToKill'), 'hit')}.`,
      ),
    ],
    Dynamite: [
      rule(
        'Throw',
        `Test Agility. A failure scatters D${value('scatterDie')} × ${formatLimit(1, units)}; read a D${value('scatterDirectionDie')} as a clock face for the direction.`,
      ),
      rule(
        'Blast',
        `Everyone in it takes ${counted(value('blastHits'), 'hit')}, and survivors are shocked. ${value('wallsStopBlasts') ? 'Walls and roofs give shelter' : 'Walls give no shelter'}. A building with damage points takes ${value('blastDamage')}.`,
      ),
    ],
  };
}
