import { z } from 'zod';
import { chanceSchema } from '../../../engine/chance';
import { rulesOf } from '../../../engine/drafts';
import { modifierSchema } from '../../../engine/modifiers';
import { pilesSchema } from '../../../engine/piles';
import { nameSchema } from '../../../reading/names';
import { seatSchema } from '../saloon-game';
import { playerCounts } from '../player-counts';
import { type Ability, type AbilityId, abilityIdSchema, type Card, rulesSchema } from './rules';

export const PLAYERS = playerCounts('raging-gun-battle');

const whole = z.int().nonnegative();

const playerSchema = seatSchema.extend({
  archetype: nameSchema,
  abilities: z.array(abilityIdSchema),
  hitPoints: whole,
  gun: z.string().nullable(),
  ammo: whole,
  hand: z.array(z.string()),
});

const attackSchema = z.object({
  attacker: whole,
  target: whole,
  /** What pays for it. A card stays in the hand, and secret, until the target has declined to hide. */
  source: z.union([z.enum(['free', 'fast', 'gun']), z.object({ card: z.string() })]),
  toHit: z.array(modifierSchema),
  toDamage: z.array(modifierSchema),
  /** Face up on the table, for show: they are already among the discards. */
  played: z.array(z.string()),
  hitFace: whole.nullable(),
  damageFace: whole.nullable(),
  result: z.enum(['hidden', 'negated', 'missed', 'hit']).nullable(),
});

const ammoRollSchema = z.object({ card: z.string(), seat: whole, face: whole });

/** The question that the game is waiting on. */
const stageSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.enum(['act', 'hide', 'negate', 'aim', 'reroll-hit', 'reroll-damage', 'worsen', 'soften']),
  }),
  z.object({ kind: z.literal('abilities'), seat: whole }),
  ammoRollSchema.extend({ kind: z.literal('reroll-ammo') }),
  z.object({ kind: z.literal('discard'), seat: whole, count: whole, endsTurn: z.boolean() }),
]);

const turnSchema = z.object({
  /** 0 while abilities are rolled. */
  number: whole,
  seat: whole,
  /** Attacks and abilities, once for each use this turn. */
  used: z.array(z.union([z.enum(['free', 'gun']), abilityIdSchema])),
  /** Seats that have had their chance to hide, and those that took it. */
  warned: z.array(whole),
  hidden: z.array(whole),
});

const shapeSchema = z.object({
  chance: chanceSchema,
  rules: rulesSchema,
  players: z.array(playerSchema).min(PLAYERS.least).max(PLAYERS.most),
  piles: pilesSchema,
  turn: turnSchema,
  stage: stageSchema,
  /** The attack under way, or else the last one. */
  attack: attackSchema.nullable(),
});

export type GunBattle = z.infer<typeof shapeSchema>;
export type Player = z.infer<typeof playerSchema>;
export type Attack = z.infer<typeof attackSchema>;
export type AttackSource = Attack['source'];
export type AmmoRoll = z.infer<typeof ammoRollSchema>;
export type Stage = z.infer<typeof stageSchema>;

/** What the rules' questions read. A seat's view of the game has this shape too. */
export type Table = Omit<GunBattle, 'chance' | 'piles'>;

function holdsEachCardOnce({ rules, piles, players }: GunBattle): boolean {
  const held = [
    ...piles.draw,
    ...piles.discard,
    ...players.flatMap(({ hand, gun }) => (gun ? [...hand, gun] : hand)),
  ];
  return held.toSorted().join('\n') === Object.keys(rules.cards).sort().join('\n');
}

function namesRealSeats({ players, turn, stage, attack }: GunBattle): boolean {
  const seats = [turn.seat, 'seat' in stage ? stage.seat : 0, attack?.attacker ?? 0, attack?.target ?? 0];
  return seats.every((seat) => seat < players.length);
}

export const gunBattleSchema = shapeSchema
  .refine(holdsEachCardOnce, 'Each card must be in exactly one place')
  .refine(namesRealSeats, 'It names a seat that is not in the game');

export function playerAt(table: Table, seat: number): Player {
  return table.players[seat] as Player;
}

export function activePlayer(table: Table): Player {
  return playerAt(table, table.turn.seat);
}

export function cardNamed(table: Table, name: string): Card {
  return rulesOf(table).cards[name] as Card;
}

export function gunOf(table: Table, { gun }: Player): Card | null {
  return gun === null ? null : cardNamed(table, gun);
}

export function abilityOf(table: Table, player: Player, id: AbilityId): Ability | undefined {
  return player.abilities.includes(id)
    ? rulesOf(table).abilities.find((ability) => ability.id === id)
    : undefined;
}

export function bonusFrom(table: Table, player: Player, id: AbilityId): number {
  return abilityOf(table, player, id)?.amount ?? 0;
}

/** Only for the stages of an attack. */
export function currentAttack(table: Table): Attack {
  return table.attack as Attack;
}

export function livingSeats(table: Table): number[] {
  return table.players.flatMap(({ hitPoints }, seat) => (hitPoints > 0 ? [seat] : []));
}

export function opponentsOf(table: Table, seat: number): number[] {
  return livingSeats(table).filter((other) => other !== seat);
}

export function winnerOf(table: Table): number | null {
  const [first = null, second] = livingSeats(table);
  return second === undefined ? first : null;
}

export function isTargetAsked({ kind }: Stage): boolean {
  return kind === 'hide' || kind === 'negate' || kind === 'soften';
}

/** The seat that must answer the stage. */
export function deciderOf(table: Table): number {
  const { stage } = table;
  if (stage.kind === 'abilities' || stage.kind === 'discard') return stage.seat;
  return isTargetAsked(stage) ? currentAttack(table).target : table.turn.seat;
}
