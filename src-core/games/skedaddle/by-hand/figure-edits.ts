import type { z } from 'zod';
import type { Referee } from '../../../engine/game';
import { takeOut } from '../../../engine/piles';
import { counted, listed } from '../../../words';
import { ALLEGIANCE_NAMES, STAT_NAMES, STATS } from '../state/character';
import { changeSides } from '../turn/activation-cards';
import { type Battle, type Figure, figureSchema } from '../state/battle-state';
import { engageByContact } from '../rules/melees';
import { footingOf } from '../events/route-words';
import { isStanding, sideOf } from '../state/pieces';
import { woundsToKill } from '../rules/wounds';
import { asLimit, type Phrase, phrase, phraseText } from '../../../geometry/phrase';
import { mention, tell } from '../events/tell';

export const figureChangesSchema = figureSchema
  .omit({
    id: true,
    position: true,
    facingDegrees: true,
    card: true,
    horseId: true,
    kills: true,
    playerId: true,
  })
  .partial();

export type FigureChanges = z.infer<typeof figureChangesSchema>;

const STATUS_WORDS = {
  standing: 'is on the table',
  reserve: 'waits in reserve',
  dead: 'is dead',
  fled: 'has skedaddled',
  away: 'has got away',
};

function armsText({ weapons }: Figure): string {
  const arms = weapons.map(({ name, shotsLeft, jammed }) => {
    const notes = [...(shotsLeft > 0 ? [counted(shotsLeft, 'shot')] : []), ...(jammed ? ['jammed'] : [])];
    return notes.length > 0 ? `${name} (${notes.join(', ')})` : name;
  });
  return listed(arms) || 'nothing';
}

/** Everything that can be said of a figure, always in the same order, so that two accounts can be compared. */
function accountOf(battle: Battle, figure: Figure): Phrase[] {
  return [
    `is now called ${figure.name}`,
    STATUS_WORDS[figure.status],
    `has ${counted(figure.wounds, 'wound')}`,
    `joins ${sideOf(battle, figure.sideId).name}`,
    ...(['shocked', 'hidden', 'deputized'] as const).map((flag) => `is ${figure[flag] ? '' : 'not '}${flag}`),
    ...STATS.map((stat) => `has ${STAT_NAMES[stat]} D${figure.stats[stat]}`),
    phrase`has Move ${asLimit(figure.moveInches)}`,
    phrase`has a base of ${asLimit(figure.baseInches)}`,
    footingOf(figure.elevationInches),
    `has the type ${figure.type}`,
    `has the allegiance ${ALLEGIANCE_NAMES[figure.allegiance]}`,
    `has ${listed(figure.traits) || 'no traits'}`,
    `carries ${armsText(figure)}`,
    `has help from ${listed(figure.boons.map(({ reason }) => reason)) || 'no special card'}`,
    `has ${counted(figure.freeActions.length, 'free action')}`,
    figure.notes === '' ? 'has no notes' : `has the note “${figure.notes}”`,
  ];
}

/** Makes a change, and says what is new about the figure. */
export function newsOf(battle: Battle, figure: Figure, change: () => void): Phrase[] {
  const before = accountOf(battle, figure).map((fact) => phraseText(fact));
  change();
  return accountOf(battle, figure).filter((fact, index) => phraseText(fact) !== before[index]);
}

export function forgetKill(battle: Battle, victim: Figure): void {
  for (const { kills } of battle.figures) takeOut(kills, victim.id);
}

function applyChanges(battle: Battle, figure: Figure, changes: FigureChanges): void {
  Object.assign(figure, changes);

  const limit = woundsToKill(battle, { kind: 'figure', model: figure });
  if (figure.wounds >= limit) {
    if (changes.status === 'standing') figure.wounds = changes.wounds ?? limit - 1;
    else if (changes.wounds !== undefined) figure.status = changes.status ?? 'dead';
  }
  if (changes.sideId !== undefined) changeSides(battle, figure, changes.sideId);
  if (!isStanding(figure)) figure.horseId = null;
  if (changes.elevationInches !== undefined && battle.mapped) engageByContact(battle, figure);
  if (figure.status !== 'dead') forgetKill(battle, figure);
}

/** The real table is the truth: any of a figure's fields can be set at any time. */
export function editFigure(battle: Battle, referee: Referee, figure: Figure, wanted: FigureChanges): void {
  const given = Object.entries(wanted).filter(([, value]) => value !== undefined);
  const parsed = figureChangesSchema.safeParse(Object.fromEntries(given));
  if (!parsed.success)
    return referee.refuse(`That is not a possible value for ${parsed.error.issues[0]?.path.join(' ')}.`);
  const target = mention(figure);
  const changes = newsOf(battle, figure, () => applyChanges(battle, figure, parsed.data));
  tell(referee, { kind: 'figure-edited', target, changes });
}
