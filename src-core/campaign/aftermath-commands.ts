import { z } from 'zod';
import { byType } from '../engine/command-schema';
import type { Referee } from '../engine/game';
import type { Battle } from '../games/skedaddle/state/battle-state';
import { findNamed } from '../reading/names';
import {
  awaitingFate,
  awaitingLoot,
  findAftermath,
  followsPayOut,
  freshAftermath,
  STEP_NAMES,
} from './aftermath';
import { droppingOutdatedAmounts, lootKey } from './aftermath-awards';
import { fateText, rollFate } from './aftermath-fates';
import { homeWarband, keepAsWarband, linkFighter, linkSide, signOn } from './aftermath-links';
import { payOut } from './aftermath-payout';
import { followBattle, setOutcome, takeResult } from './aftermath-result';
import type { Campaign } from './campaign-state';
import {
  type Aftermath,
  type Fighter,
  type Party,
  AFTERMATH_STEPS,
  fateSchema,
  partySchema,
} from './chronicle';
import { rollOnTable } from './chronicle-dice';
import { checkAmount } from './ledger';
import { warbandOf } from './members';

const sideOrderSchema = z.lazy(() =>
  byType(
    {
      'link-side': { warbandId: z.string().nullable() },
      'keep-as-warband': {},
      'set-outcome': { outcome: partySchema.shape.outcome },
      /** With no name, the dice choose. */
      'take-loot': { name: z.string().optional() },
    },
    { sideId: z.string() },
  ),
);

type SideOrder = z.infer<typeof sideOrderSchema>;

const fighterOrderSchema = z.lazy(() =>
  byType(
    {
      'link-fighter': { memberId: z.string().nullable() },
      'sign-on': {},
      'set-fell': { fell: z.boolean(), killerId: z.string().nullable() },
      'roll-fate': {},
      'set-fate': { fate: fateSchema },
      'set-claimant': { claimantSideId: z.string().nullable() },
    },
    { fighterId: z.string() },
  ),
);

type FighterOrder = z.infer<typeof fighterOrderSchema>;

export const aftermathOrderSchema = z.lazy(() =>
  z.union([
    byType({
      'go-to': { step: z.enum(AFTERMATH_STEPS) },
      'roll-fates': {},
      'roll-loot': {},
      /** Null goes back to the rules' own amount. */
      'set-amount': { key: z.string(), amount: z.number().nullable() },
      'pay-out': {},
      /** For a result that the aftermath did not follow by itself. */
      'take-result': {},
      finish: {},
      discard: {},
    }),
    sideOrderSchema,
    fighterOrderSchema,
  ]),
);

export type AftermathOrder = z.infer<typeof aftermathOrderSchema>;

function checkOver({ result, title }: Battle, referee: Referee): void {
  if (!result) referee.refuseUnlessWaived(`${title} is not over, and would count as a draw.`);
}

export function beginAftermath(campaign: Campaign, battleId: string, battle: Battle, referee: Referee): void {
  if (findAftermath(campaign, battleId)) referee.refuse(`${battle.title} already has its aftermath.`);
  checkOver(battle, referee);
  campaign.chronicle.aftermaths.push(freshAftermath(battleId, battle));
  referee.tell(`Begin the aftermath of ${battle.title}.`);
}

function takeLoot(
  { chronicle }: Campaign,
  aftermath: Aftermath,
  side: Party,
  name: string | undefined,
  referee: Referee,
): void {
  const { loot } = chronicle.rules;
  const { result, roll } =
    name === undefined
      ? rollOnTable(referee, loot, `Loot for ${side.name}`)
      : { result: findNamed(loot, name) ?? referee.refuse(`The rules have no ${name}.`), roll: null };
  side.loot = { name: result.name, cents: result.cents, roll };
  setAmount(aftermath, lootKey(side), null);
  referee.tell(`Loot for ${side.name}: ${result.name}.`);
}

function setAmount({ amounts }: Aftermath, key: string, amount: number | null): void {
  if (amount === null) Reflect.deleteProperty(amounts, key);
  else amounts[key] = amount;
}

function applySideOrder(campaign: Campaign, aftermath: Aftermath, order: SideOrder, referee: Referee): void {
  const side =
    aftermath.sides.find(({ id }) => id === order.sideId) ?? referee.refuse('No such side fought.');
  switch (order.type) {
    case 'link-side':
      return linkSide(
        campaign,
        aftermath,
        side,
        order.warbandId === null ? null : warbandOf(campaign, order.warbandId),
        referee,
      );
    case 'keep-as-warband':
      return keepAsWarband(campaign, aftermath, side, referee);
    case 'set-outcome':
      setOutcome(aftermath, side, order.outcome);
      return referee.tell(`${side.name} ${side.outcome}.`);
    case 'take-loot':
      return takeLoot(campaign, aftermath, side, order.name, referee);
  }
}

function setFell(fighter: Fighter, fell: boolean, killer: Fighter | undefined, referee: Referee): void {
  Object.assign(fighter, { fell, killerId: killer?.id ?? null, claimantSideId: killer?.sideId ?? null });
  if (!fell) Object.assign(fighter, { fate: null, fateRoll: null });
  referee.tell(
    `${fighter.sheet.name} ${fell ? 'fell' : 'did not fall'}${killer ? ` to ${killer.sheet.name}` : ''}.`,
  );
}

function applyFighterOrder(
  campaign: Campaign,
  aftermath: Aftermath,
  order: FighterOrder,
  referee: Referee,
): void {
  const fighter: Fighter =
    aftermath.fighters.find(({ id }) => id === order.fighterId) ??
    referee.refuse('No such character fought.');
  const { name } = fighter.sheet;
  switch (order.type) {
    case 'link-fighter':
      return linkFighter(campaign, aftermath, fighter, order.memberId, referee);
    case 'sign-on':
      signOn(campaign, homeWarband(campaign, aftermath, fighter), fighter);
      return referee.tell(`Sign ${name} on.`);
    case 'set-fell':
      return setFell(
        fighter,
        order.fell,
        aftermath.fighters.find(({ id }) => order.fell && id === order.killerId),
        referee,
      );
    case 'roll-fate':
      return rollFate(campaign.chronicle.rules, fighter, referee);
    case 'set-fate':
      Object.assign(fighter, { fate: order.fate, fateRoll: null });
      return referee.tell(`${name}: ${fateText(order.fate)}.`);
    case 'set-claimant':
      fighter.claimantSideId = order.claimantSideId;
      return referee.tell(`Change who collects on ${name}.`);
  }
}

/** `battle` is as it stands now. Without it, as when it is deleted, the aftermath stands alone. */
export function applyAftermathOrder(
  campaign: Campaign,
  { battleId, order, battle }: { battleId: string; order: AftermathOrder; battle?: Battle },
  referee: Referee,
): void {
  const aftermath = findAftermath(campaign, battleId) ?? referee.refuse('That aftermath has not begun.');
  if (battle) followBattle(campaign, aftermath, battle);
  if (order.type === 'take-result') {
    return takeResult(campaign, aftermath, battle ?? referee.refuse('That battle cannot be read.'), referee);
  }
  const needsPayOut = order.type === 'finish' || (order.type === 'go-to' && followsPayOut(order.step));
  const isPaid = aftermath.status !== 'open';
  if (needsPayOut && !isPaid) referee.refuse('Pay out first.');
  if (isPaid && !needsPayOut) referee.refuse(`${aftermath.title} has already been paid out.`);
  if ('sideId' in order || 'fighterId' in order) {
    return droppingOutdatedAmounts(campaign, aftermath, () =>
      'sideId' in order
        ? applySideOrder(campaign, aftermath, order, referee)
        : applyFighterOrder(campaign, aftermath, order, referee),
    );
  }
  const { aftermaths, rules } = campaign.chronicle;
  switch (order.type) {
    case 'go-to':
      if (aftermath.step === order.step) return;
      aftermath.step = order.step;
      return referee.tell(`Go to ${STEP_NAMES[order.step]}.`);
    case 'roll-fates':
      for (const fighter of awaitingFate(campaign, aftermath)) rollFate(rules, fighter, referee);
      return referee.label('Roll for the fallen');
    case 'roll-loot':
      for (const side of awaitingLoot(campaign, aftermath))
        takeLoot(campaign, aftermath, side, undefined, referee);
      return referee.label('Roll for loot');
    case 'set-amount':
      checkAmount(order.amount ?? 0, referee);
      setAmount(aftermath, order.key, order.amount);
      return referee.tell('Change an award.');
    case 'pay-out':
      if (battle) checkOver(battle, referee);
      return payOut(campaign, aftermath, referee);
    case 'finish':
      aftermath.status = 'settled';
      return referee.tell(`Finish the aftermath of ${aftermath.title}.`);
    case 'discard':
      referee.tell(`Discard the aftermath of ${aftermath.title}.`);
      aftermaths.splice(aftermaths.indexOf(aftermath), 1);
  }
}
