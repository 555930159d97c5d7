import { undrafted } from '../../../engine/drafts';
import type { Referee } from '../../../engine/game';
import { newId } from '../../../engine/ids';
import { findNamed, NAME_RULE, nameSchema } from '../../../reading/names';
import type { Mention } from '../events/parts';
import { mention, mentionPiece, tell } from '../events/tell';
import type { Battle } from '../state/battle-state';
import { figureOf, keptOnTable } from '../state/pieces';
import { isOnFigure, type StatusMarker, statusMarkersOn } from '../state/status-marker';

const MOST_MARKERS = 500;

export type NewStatusMarker = Pick<StatusMarker, 'name' | 'text' | 'on' | 'until'>;

function about(battle: Battle, marker: StatusMarker): { marker: Mention; holder: Mention | null } {
  const { on } = marker;
  return { marker: mention(marker), holder: 'figureId' in on ? mentionPiece(battle, on.figureId) : null };
}

/** Takes off the markers that match, and gives them back. */
export function takeOffStatusMarkers(
  battle: Battle,
  goes: (marker: StatusMarker) => boolean,
): StatusMarker[] {
  const gone = undrafted(battle.statusMarkers)?.filter(goes) ?? [];
  if (gone.length === 0) return gone;
  battle.statusMarkers = battle.statusMarkers?.filter(({ id }) => !gone.some((marker) => marker.id === id));
  return gone;
}

/** A figure holds one marker of a name, so leaving it again only changes how long it lasts. */
export function leaveStatusMarker(battle: Battle, referee: Referee, wanted: NewStatusMarker): void {
  const { text, on, until } = wanted;
  const name = wanted.name.trim();
  if (!nameSchema.safeParse(name).success) referee.refuse(NAME_RULE);
  if ('figureId' in on) {
    const held = findNamed(statusMarkersOn(battle, figureOf(battle, on.figureId)), name);
    takeOffStatusMarkers(battle, ({ id }) => id === held?.id);
  } else if (until === 'next-activation-ends') referee.refuse('A spot has no next activation.');
  if ((battle.statusMarkers?.length ?? 0) >= MOST_MARKERS)
    referee.refuse(`A battle holds at most ${MOST_MARKERS} markers.`);

  const { activation } = battle;
  const isInOwnActivation = 'figureId' in on && activation?.figureId === on.figureId && !activation.ended;
  const marker: StatusMarker = {
    id: newId(battle, 'status'),
    name,
    ...(text && { text }),
    on: 'figureId' in on ? { figureId: on.figureId } : { at: keptOnTable(battle.table, on.at) },
    until,
    ...(until === 'next-activation-ends' && isInOwnActivation && { leftOnCardId: activation.cardId }),
  };
  (battle.statusMarkers ??= []).push(marker);
  tell(referee, { kind: 'status-marker-left', ...about(battle, marker), until });
}

export function removeStatusMarker(battle: Battle, referee: Referee, markerId: string): void {
  const [marker] = takeOffStatusMarkers(battle, ({ id }) => id === markerId);
  if (!marker) return referee.refuse('That marker is not in this battle.');
  tell(referee, { kind: 'status-marker-removed', ...about(battle, marker) });
}

function expire(battle: Battle, referee: Referee, goes: (marker: StatusMarker) => boolean): void {
  for (const marker of takeOffStatusMarkers(battle, goes))
    tell(referee, { kind: 'status-marker-expired', ...about(battle, marker) });
}

export function expireStatusMarkers(
  battle: Battle,
  referee: Referee,
  moment: 'activation-ends' | 'turn-ends',
): void {
  expire(battle, referee, ({ until }) => until === moment);
  // By now the activation that a marker was left in is over, even if its card was put back.
  for (const marker of battle.statusMarkers ?? []) delete marker.leftOnCardId;
}

/** Call it once, as the current activation ends. */
export function expireWithActivation(battle: Battle, referee: Referee): void {
  if (!battle.statusMarkers || !battle.activation) return;
  const { figureId, cardId } = battle.activation;
  expire(
    battle,
    referee,
    (marker) =>
      marker.until === 'next-activation-ends' &&
      isOnFigure(marker, figureId) &&
      marker.leftOnCardId !== cardId,
  );
  expireStatusMarkers(battle, referee, 'activation-ends');
}
