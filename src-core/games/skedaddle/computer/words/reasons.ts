import { asLimit, joinPhrases, listedPhrases, phrase, type Phrase } from '../../../../geometry/phrase';
import { listed, signed } from '../../../../words';
import type { HarmOdds } from '../../rules/wounds';
import type { Battle, Figure } from '../../state/battle-state';
import { actingFigure } from '../../turn/current-activation';
import { specialCardOf } from '../../turn/special-deck';
import type { Decision, Reason } from '../plan';
import { called, pieceCalled, possessive } from './names';

/** To a whole percent, and never a certainty that it is not. */
function chance(odds: number): string {
  const whole = Math.round(odds * 100);
  if (whole === 0 && odds > 1e-9) return 'under 1%';
  return whole === 100 && odds < 1 - 1e-9 ? 'over 99%' : `${whole}%`;
}

function harm({ wound, kill }: HarmOdds): string {
  if (kill > 0 && wound - kill < 1e-9) return `${chance(kill)} to kill`;
  return `${chance(wound)} to wound${kill > 0 ? `, ${chance(kill)} to kill` : ''}`;
}

function objectiveWords(battle: Battle, { aim, pieceId }: Extract<Reason, { kind: 'objective' }>): Phrase {
  const piece = pieceCalled(battle, pieceId ?? '');
  switch (aim) {
    case 'hold':
      return phrase`holding ${piece} scores`;
    case 'contest':
      return phrase`to stop the enemy scoring ${piece}`;
    case 'fetch':
      return phrase`carrying off ${piece} scores`;
    case 'guard':
      return phrase`to keep the enemy from ${piece}`;
    case 'wreck':
      return phrase`wrecking ${piece} scores`;
    case 'get-away':
      return 'getting away scores';
  }
}

function blastWords(battle: Battle, reason: Extract<Reason, { kind: 'blast' }>): Phrase {
  const caught = [
    ...reason.enemyIds.map((id) => called(battle, id)),
    ...reason.buildingIds.map((id) => pieceCalled(battle, id)),
  ];
  const friends = listed(reason.friendIds.map((id) => called(battle, id)));
  const cost = friends && `, though ${friends} too`;
  return phrase`${chance(reason.chance)} to land true and catch ${listedPhrases(caught)}${cost}`;
}

function whyWords(battle: Battle, { reason, commands }: Decision, figure: Figure | undefined): Phrase {
  const weapon = (slot: number): string => `the ${figure?.weapons[slot]?.name ?? 'weapon'}`;
  const { settings } = battle.rules;
  switch (reason.kind) {
    case 'best-shot':
      return `the best shot${reason.cover === 'none' ? '' : `, into ${reason.cover} cover`}: ${harm(reason.odds)}`;
    case 'fight':
      return `${harm(reason.odds)}, against ${chance(reason.risk.wound)} to be wounded`;
    case 'advance':
      return `to close on ${called(battle, reason.targetId)}`;
    case 'search':
      return 'to find a target';
    case 'cover': {
      const enemy = called(battle, reason.fromId);
      if (reason.cover === 'blocked') return `out of ${possessive(enemy)} sight`;
      return reason.cover === 'none' ? `safer from ${enemy}` : `${reason.cover} cover against ${enemy}`;
    }
    case 'door':
      return `it is in ${possessive(called(battle, reason.figureId))} way`;
    case 'exposed':
      return 'cover makes a harder target';
    case 'hide':
      return phrase`nobody hidden can be shot from beyond ${asLimit(settings.hiddenBeyondInches.value)}`;
    case 'snake':
      return phrase`${called(battle, reason.snakeId)} strikes within ${asLimit(settings.snakeRangeInches.value)}`;
    case 'reload':
      return `${weapon(reason.slot)} is ${figure?.weapons[reason.slot]?.shotsLeft ? 'not full' : 'empty'}`;
    case 'clear-jam':
      return `${weapon(reason.slot)} cannot fire while it is jammed`;
    case 'recover':
      return 'a shocked character can do nothing else';
    case 'break-away':
      return `${called(battle, reason.fromId)} has the better of this fight`;
    case 'command':
      return `${listed(reason.friendIds.map((id) => called(battle, id)))} can do more with the card`;
    case 'special': {
      const play = commands.find((command) => command.type === 'play-special');
      return play
        ? specialCardOf(battle.rules, play.cardId).text.replace(/\.$/, '') || 'it helps most now'
        : 'it helps most now';
    }
    case 'trade':
      return 'a special card should do more than this activation could';
    case 'objective':
      return objectiveWords(battle, reason);
    case 'blast':
      return blastWords(battle, reason);
    case 'mount':
      return phrase`it is a long way, and a horse goes ${asLimit(settings.horseMoveInches.value)} a Move`;
    case 'dismount':
      return `shots from the saddle are at ${signed(settings.mountedShooterModifier.value)}`;
    case 'deputize':
      return reason.scores
        ? 'every Lawman scores here'
        : `it gives ${signed(settings.deputyGutsModifier.value)} Guts`;
    case 'hold':
      return 'nothing is better than staying put';
  }
}

/** With its capital and its full stop. */
export function asSentence(words: Phrase): Phrase {
  const [first = '', ...rest] = [words].flat();
  const start = typeof first === 'string' ? first.charAt(0).toUpperCase() + first.slice(1) : [first];
  return joinPhrases([start, rest, '.']);
}

export function reasonWords(battle: Battle, decision: Decision): Phrase {
  const [figureId] = decision.commands.flatMap((command) =>
    'figureId' in command ? [command.figureId] : [],
  );
  const figure = battle.figures.find(({ id }) => id === figureId) ?? actingFigure(battle);
  return asSentence(whyWords(battle, decision, figure));
}
