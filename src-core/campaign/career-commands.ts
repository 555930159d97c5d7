import { z } from 'zod';
import { byType } from '../engine/command-schema';
import type { Referee } from '../engine/game';
import { findNamed } from '../reading/names';
import { formatCents } from '../reading/money';
import { takeAdvance, takeBackAdvance } from './advances';
import type { Campaign } from './campaign-state';
import { injuryEffect, type Veteran } from './careers';
import { checkAmount } from './ledger';
import { buyWeapon, seeDoctor, sellWeapon } from './town';

const rulingSchema = z.lazy(() =>
  byType({
    'set-dead': { dead: z.boolean() },
    'set-experience': { experience: z.number() },
    'set-bounty': { cents: z.number() },
    'add-injury': { name: z.string() },
    'remove-injury': { index: z.int() },
    'add-note': { text: z.string() },
  }),
);

type Ruling = z.infer<typeof rulingSchema>;

export const careerOrderSchema = z.lazy(() =>
  z.union([
    byType({
      advance: { name: z.string().optional() },
      'take-back-advance': {},
      buy: { weaponName: z.string() },
      sell: { index: z.int() },
      'see-doctor': { index: z.int() },
    }),
    rulingSchema,
  ]),
);

export type CareerOrder = z.infer<typeof careerOrderSchema>;

/** Changes a career by hand, and returns the line for its history. */
function applyRuling({ chronicle }: Campaign, { career }: Veteran, ruling: Ruling, referee: Referee): string {
  switch (ruling.type) {
    case 'set-dead':
      career.dead = ruling.dead;
      return ruling.dead ? 'Declared dead.' : 'Alive after all.';
    case 'set-experience':
      checkAmount(ruling.experience, referee);
      career.experience = ruling.experience;
      return `Experience set to ${ruling.experience}.`;
    case 'set-bounty':
      checkAmount(ruling.cents, referee);
      career.bountyCents = ruling.cents;
      return `Bounty set to ${formatCents(ruling.cents)}.`;
    case 'add-injury': {
      const injury =
        findNamed(chronicle.rules.injuries, ruling.name) ??
        referee.refuse(`The rules have no ${ruling.name}.`);
      career.injuries.push({ ...injury });
      return `Injured: ${injury.name}, ${injuryEffect(injury)}.`;
    }
    case 'remove-injury': {
      const { name } = career.injuries[ruling.index] ?? referee.refuse('That injury has already healed.');
      career.injuries.splice(ruling.index, 1);
      return `Healed: ${name}.`;
    }
    case 'add-note':
      return ruling.text.trim() || referee.refuse('The note is empty.');
  }
}

export function applyCareerOrder(
  campaign: Campaign,
  veteran: Veteran,
  order: CareerOrder,
  referee: Referee,
): void {
  switch (order.type) {
    case 'advance':
      return takeAdvance(campaign, veteran, order.name, referee);
    case 'take-back-advance':
      return takeBackAdvance(campaign, veteran, referee);
    case 'buy':
      return buyWeapon(campaign, veteran, order.weaponName, referee);
    case 'sell':
      return sellWeapon(campaign, veteran, order.index, referee);
    case 'see-doctor':
      return seeDoctor(campaign, veteran, order.index, referee);
    default: {
      const line = applyRuling(campaign, veteran, order, referee);
      veteran.career.history.push(line);
      referee.tell(`${veteran.member.name}: ${line}`);
    }
  }
}
