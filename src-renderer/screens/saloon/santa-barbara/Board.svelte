<script lang="ts">
  import type { GameEvent } from '../../../../src-core/engine/events';
  import { counted } from '../../../../src-core/words';
  import {
    type Fighter,
    gangName,
    GANGS,
    type GangMatch,
    type Player,
  } from '../../../../src-core/games/saloon/santa-barbara/state';
  import { gangColours } from './gang-colours';
  import PlayerCard from './PlayerCard.svelte';
  import Street from './Street.svelte';

  interface Props {
    match: GangMatch;
    lastTurn: readonly GameEvent[];
    active: Fighter | undefined;
    onpick: (player: Player) => void;
    oninspect: (player: Player) => void;
  }

  const { match, lastTurn, active, onpick, oninspect }: Props = $props();
</script>

<div class="town">
  {#each GANGS as gang (gang)}
    <section style={gangColours(gang)} style:order={gang * 2} aria-label={gangName(match.rules, gang)}>
      <h2 class="row display">
        <span class="grow truncate">{gangName(match.rules, gang)}</span>
        <span class="score">{counted(match.kills[gang], 'kill')}</span>
      </h2>
      <ul>
        {#each match.players.filter((player) => player.gang === gang) as player (player.id)}
          <PlayerCard
            {match}
            {player}
            isActive={player.id === active?.playerId}
            onpick={() => onpick(player)}
            oninspect={() => oninspect(player)}
          />
        {/each}
      </ul>
    </section>
  {/each}
  <div class="street">
    <p class="eyebrow">
      Turn {match.turn} · {match.killsToWin === null
        ? 'no kill limit'
        : `first to ${counted(match.killsToWin, 'kill')}`}
    </p>
    <Street {match} {lastTurn} activeId={active?.id ?? null} />
  </div>
</div>

<style>
  .town {
    display: grid;
    grid-template: minmax(0, 1fr) / 17.5rem minmax(0, 1fr) 17.5rem;
    gap: 0.6rem;
    padding: 0.3rem 0.7rem 0.6rem;
  }
  section,
  .street {
    display: grid;
    grid-template: 2rem minmax(0, 1fr) / minmax(0, 1fr);
  }
  .street {
    order: 1;
  }
  .street p {
    place-self: center;
  }
  h2 {
    color: var(--gang-text);
    font-size: 1.2rem;
  }
  .score {
    color: var(--text);
  }
  ul {
    display: grid;
    grid-auto-rows: minmax(0, 7.6rem);
    align-content: space-around;
    gap: 0.3rem;
  }
</style>
