import type { GameEvent } from '../../../engine/events';
import { type HistoryEntry, seek, type Timeline } from '../../../engine/history';
import { total } from '../../../engine/modifiers';
import { counted, signed } from '../../../words';
import { coverName, kindOf, occupantOf } from './cover';
import { actingOrder, type Fighter, gangName, GANGS, type GangMatch, playerOf } from './state';
import { evasionModifiers, hitModifiers } from './odds';
import { byId, type Gear } from './rule-set';
import { fullHealth, itemsOf, slotLetter } from './sheet';
import { gearWords, positionWords } from './words';

/** Plain text throughout: a format escapes every string in it. */
export interface Report {
  title: string;
  score: string;
  sections: { heading: string; lines: string[] }[];
}

/** Where in the history each turn was resolved. */
function turnSteps({ entries, cursor }: Timeline<GangMatch>): number[] {
  return entries
    .slice(0, cursor)
    .flatMap(({ events }, index) => (events.some(({ type }) => type === 'milestone') ? [index] : []));
}

export function turnsResolved(timeline: Timeline<GangMatch>): number {
  return turnSteps(timeline).length;
}

export function lastTurnEvents(timeline: Timeline<GangMatch>): GameEvent[] {
  return timeline.entries[turnSteps(timeline).at(-1) ?? -1]?.events ?? [];
}

/** A line for each thing that happened, with every roll written out. What the referee waived is no part of it. */
function story(turn: HistoryEntry | undefined, since: readonly HistoryEntry[]): string[] {
  const news = since
    .flatMap(({ events }) => events)
    .filter(
      (event) => event.type === 'told' && (event.gist?.kind === 'roster' || event.gist?.kind === 'result'),
    );
  return [...(turn?.events ?? []), ...news]
    .filter(({ type }) => type === 'told' || type === 'rolled')
    .map((event) => (event.type === 'rolled' ? `${event.text} (${event.working})` : event.text));
}

function sheetSection(match: GangMatch, fighter: Fighter): Report['sections'][number] {
  const { rules } = match;
  const { sheet } = fighter;
  const weapon = byId(rules.weapons, sheet.weapon);
  const described = (gear: Gear): string =>
    `${gear.name} (${fighter.usedItems.includes(gear.id) ? 'used' : gearWords(rules, gear)})`;
  const [hit, evasion] = [hitModifiers(match, fighter, 'plain'), evasionModifiers(match, fighter)];
  return {
    heading: `${fighter.id}. ${sheet.name} (${playerOf(match, fighter).name})`,
    lines: [
      `Gang: ${gangName(rules, fighter.gang)}`,
      `Health: ${fighter.health}/${fullHealth(rules, sheet)}`,
      `Hit ${signed(total(hit))}, Evasion ${signed(total(evasion))}, ${positionWords(match, fighter)}`,
      ...sheet.skills.map((id, index) => `Skill ${slotLetter(index)}: ${described(byId(rules.skills, id))}`),
      `Weapon: ${described(weapon)}`,
      `Ammo: ${fighter.loaded}/${weapon.rounds} loaded, ${fighter.spare} spare`,
      ...itemsOf(rules, sheet).map(
        (item, index) => `Item ${slotLetter(index)}: ${item.ammo ? item.name : described(item)}`,
      ),
    ],
  };
}

function coverSections(match: GangMatch): Report['sections'] {
  return GANGS.map((gang) => ({
    heading: `Cover for the ${gangName(match.rules, gang)}`,
    lines: match.covers
      .filter((cover) => cover.gang === gang)
      .map((cover) => {
        const { toughness, evasion } = kindOf(match, cover);
        const holder = occupantOf(match, cover)?.sheet.name;
        return `${coverName(match, cover)}: Toughness ${cover.toughness}/${toughness}, Evasion ${signed(evasion)}, ${holder ? `held by ${holder}` : 'free'}`;
      }),
  }));
}

/** A turn, and the town as the next turn finds it. Turn 0 is the opening post. */
export function turnReport(timeline: Timeline<GangMatch>, turn: number): Report {
  const steps = turnSteps(timeline);
  const resolvedAt = steps[turn - 1] ?? -1;
  const until = steps[turn] ?? timeline.cursor;
  const match = seek(timeline, until).state;
  const score = GANGS.map((gang) => `${gangName(match.rules, gang)} ${match.kills[gang]}`).join(', ');
  const sections = [
    {
      heading: 'What happened',
      lines: story(timeline.entries[resolvedAt], timeline.entries.slice(resolvedAt + 1, until)),
    },
    ...coverSections(match),
    ...actingOrder(match).map((fighter) => sheetSection(match, fighter)),
    { heading: 'Waitlist', lines: match.waitlist.map((entry) => playerOf(match, entry).name) },
  ];
  return {
    title: `SHOOTOUT! ${turn === 0 ? 'The gangs ride in' : `Turn ${turn}`}`,
    score:
      match.killsToWin === null ? `${score}.` : `${score}. First to ${counted(match.killsToWin, 'kill')}.`,
    sections: sections.filter(({ lines }) => lines.length > 0),
  };
}
