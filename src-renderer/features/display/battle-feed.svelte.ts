import { WATCHER } from '../../../src-core/engine/seats';
import type { Table } from '../../../src-core/table/table';
import { skedaddle } from '../../../src-core/games/skedaddle/game';
import { lastRollOf } from '../../../src-core/games/skedaddle/last-roll';
import { askedSeatIds } from '../../../src-core/games/skedaddle/flow/player-call';
import { app } from '../../services/app-state.svelte';
import { livePicture, onLivePicture } from '../../services/live-picture';
import { openTimeline } from '../../services/open-timeline';
import { actorIn } from '../battle/actor.svelte';
import { announced } from '../battle/computer/announcement.svelte';
import { onlookers } from '../battle-table/onlookers';
import type { Scene } from '../battle-table/scene';
import type { Pointing, ToDisplay } from './messages';
import { navigation } from '../../services/navigation.svelte';

type Send = (message: ToDisplay) => void;

/** Call it within an effect root. */
export function feedBattle(send: Send): void {
  let sentTable: Table | null = null;
  $effect(() => {
    const timeline = openTimeline(skedaddle);
    if (!timeline) {
      sentTable = null;
      return send({ type: 'no-battle' });
    }
    const { table, ...battle } = skedaddle.view(timeline.state, WATCHER);
    send({
      type: 'battle',
      battle,
      table: table === sentTable ? null : table,
      lastRoll: lastRollOf(timeline),
    });
    sentTable = table;
  });
  $effect(() => {
    const battle = openTimeline(skedaddle)?.state;
    send({ type: 'actor', figureId: (battle && actorIn(battle)?.id) ?? null });
  });
  $effect(() => send({ type: 'announcement', announcement: announced.now }));
  $effect(() =>
    send({ type: 'asked', seatIds: askedSeatIds(app.current?.session.pendingQuestion?.question) }),
  );
}

/** Call it within an effect root. */
export function feedLivePicture(send: Send): void {
  $effect(() => {
    const lifetime = new AbortController();
    const pass = (): void => send({ type: 'live-picture', picture: livePicture() });
    if (livePicture()) pass();
    onLivePicture(pass, lifetime.signal);
    return () => lifetime.abort();
  });
}

/** Call it within an effect root. */
export function feedPointing(send: Send): void {
  $effect(() => {
    if (navigation.screen !== 'table' || !app.current) return;
    let sent = '';
    const look = ({ live: { ruler, drag }, marks: { links } }: Scene): void => {
      const pointing: Pointing = { ruler, drag, links };
      const text = JSON.stringify(pointing);
      if (text !== sent) send({ type: 'pointing', pointing });
      sent = text;
    };
    onlookers.add(look);
    return () => {
      onlookers.delete(look);
      send({ type: 'pointing', pointing: null });
    };
  });
}
