import type { Referee } from '../../../engine/game';
import { partingShot } from './attack';
import { spendCard } from './clock';
import { opposite, type Side, SIDES } from './compass';
import { drawEvent, settle } from './events';
import { burstsLeft, spendBurst } from './horses';
import { type Exit, exitsFrom, here, laidTile, placements } from './roads';
import { lookUp, type Region, type Rules } from './rules';
import { changeHealth } from './sheriff';
import { type Encounter, freshVisit, type Placing, type Pocket } from './state';

export function startTileId({ tiles }: Rules, region: Region): string {
  const id = Object.keys(tiles).find((key) => tiles[key]?.start && tiles[key].region === region);
  if (!id) throw new Error(`The rules give the ${region} no starting tile.`);
  return id;
}

export function canBurst(state: Pocket): boolean {
  return state.phase.kind === 'free' && here(state).region === 'country' && burstsLeft(state) > 0;
}

/** The ways that the sheriff may go now. A gallop keeps to the country, and a skedaddle to known ground. */
export function exitsNow(state: Pocket, burst = false): Exit[] {
  const exits = exitsFrom(state, here(state));
  const { kind } = state.phase;
  if (kind === 'fight') return exits.filter((exit) => exit.kind === 'known');
  if (kind === 'galloping' || burst)
    return exits.filter((exit) => exit.kind !== 'known' || exit.to.region === 'country');
  return kind === 'free' ? exits : [];
}

/** "the Saloon", but "Boot Hill". */
function placeName({ rules }: Pocket, tileId: string): string {
  const { name, text } = lookUp(rules.tiles, tileId);
  return text ? `the ${name}` : name;
}

function enter(state: Pocket, tileId: string): void {
  state.at = tileId;
  state.visit = freshVisit();
}

function arrive(state: Pocket, tileId: string, burst: boolean, referee: Referee): void {
  enter(state, tileId);
  referee.tell(`${state.sheriff.name} ${burst ? 'gallops through' : 'reaches'} ${placeName(state, tileId)}.`);
  if (burst) state.phase = { kind: 'galloping' };
  else drawEvent(state, referee);
}

export function move(state: Pocket, side: Side, burst: boolean, referee: Referee): void {
  if (burst && !canBurst(state))
    referee.refuse('A burst of speed needs open country and a horse with one left.');
  const exit =
    exitsNow(state, burst).find((way) => way.side === side) ??
    referee.refuse(`There is no way ${side} from here.`);
  referee.label(`Go ${side}`);
  if (state.phase.kind === 'free') state.turn++;
  if (burst) spendBurst(state);
  if (exit.kind === 'known') return arrive(state, exit.to.id, burst, referee);
  if (exit.kind === 'alley') {
    referee.tell(`No open road is left. Finding an alley to the ${side} costs a card.`);
    if (spendCard(state, referee) === null) return;
    here(state).roads.push(side);
  }
  const tileId = state.stacks[here(state).region].pop() ?? referee.refuse('No tiles are left.');
  state.phase = { kind: 'placing', tileId, side, burst };
  referee.tell(`To the ${side} lies ${placeName(state, tileId)}.`);
}

function layCountryGate({ rules, map }: Pocket, townGate: Side): void {
  const id = startTileId(rules, 'country');
  const turns = SIDES.map((_, quarterTurns) => laidTile(rules, id, { x: 0, y: 0 }, quarterTurns));
  map.push(...turns.filter(({ gate }) => gate === opposite(townGate)));
}

export function place(state: Pocket, placing: Placing, quarterTurns: number, referee: Referee): void {
  const { tile } =
    placements(state, placing).find((placement) => placement.quarterTurns === quarterTurns) ??
    referee.refuse('Turn the tile so that one of its roads meets yours.');
  referee.label(`Place ${placeName(state, tile.id)}`);
  state.map.push(tile);
  if (tile.gate) layCountryGate(state, tile.gate);
  arrive(state, tile.id, placing.burst, referee);
}

export function reinIn(state: Pocket, referee: Referee): void {
  referee.tell(`${state.sheriff.name} reins in.`);
  drawEvent(state, referee);
}

export function skedaddle(state: Pocket, encounter: Encounter, side: Side, referee: Referee): void {
  const exit = exitsNow(state).find((way) => way.side === side);
  if (exit?.kind !== 'known') return referee.refuse('You can skedaddle only by road, to a tile on the map.');
  referee.tell(`${state.sheriff.name} skedaddles to ${placeName(state, exit.to.id)}.`);
  changeHealth(state, -partingShot(state, encounter), referee);
  if (state.health === 0) return;
  enter(state, exit.to.id);
  state.visit.fled = true;
  settle(state, referee);
}
