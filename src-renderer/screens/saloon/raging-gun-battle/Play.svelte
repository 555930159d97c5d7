<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { ragingGunBattle } from '../../../../src-core/games/saloon/raging-gun-battle/game';
  import { playerAt } from '../../../../src-core/games/saloon/raging-gun-battle/state';
  import PlayFrame from '../PlayFrame.svelte';
  import CardBack from './CardBack.svelte';
  import { Controls, type GunBattleSession } from './controls.svelte';
  import Hand from './Hand.svelte';
  import HandCover from './HandCover.svelte';
  import Prompt from './Prompt.svelte';
  import SeatPlate from './SeatPlate.svelte';
  import Showdown from './Showdown.svelte';
  import TacticsDialog from './TacticsDialog.svelte';
  import { abilityText } from './words';

  const { session }: { session: GunBattleSession } = $props();

  const controls = $derived(new Controls(session));
  const { table, viewer, asked, tactician } = $derived(controls);
  // Someone else's use of Tactics takes the laptop out of the viewer's hands.
  const isLentOut = $derived(tactician !== null && tactician !== viewer);

  $effect.pre(() => {
    const { timeline } = session;
    untrack(() => controls.follow(timeline));
  });
  $effect.pre(() => {
    if (isLentOut) untrack(() => controls.cover());
  });
  // A refusal outlives the screen, and would tell whoever comes back what kind of card was tried.
  onDestroy(() => controls.cover());
</script>

<PlayFrame game={ragingGunBattle} {session} thinkingMs={650}>
  <!-- A click takes no focus, so that Enter goes on meaning the main answer. -->
  <div class="table" role="presentation" onmousedown={(event) => event.preventDefault()}>
    <ul class="seats" aria-label="Gunfighters">
      {#each table.players.keys() as seat (seat)}<SeatPlate {controls} {seat} />{/each}
    </ul>
    <div class="row middle">
      <div class="piles">
        <CardBack />
        <p><b>{table.piles.draw.length}</b> in the deck<br /><b>{table.piles.discard.length}</b> discarded</p>
      </div>
      {#if table.attack}
        <Showdown {table} attack={table.attack} />
      {:else}
        <dl class="grow" aria-label="Abilities">
          {#each table.rules.abilities as ability, index (ability.id)}
            <div class={{ soft: !table.players.some(({ abilities }) => abilities.includes(ability.id)) }}>
              <dt>{index + 1}. {ability.name}:</dt>
              <dd>{abilityText(ability)}</dd>
            </div>
          {/each}
        </dl>
      {/if}
    </div>
    <div class="hand">
      {#if controls.isCovered && asked !== null}
        <HandCover {controls} seat={asked} />
      {:else if viewer !== null && playerAt(table, viewer).hitPoints > 0}
        <Hand {controls} seat={viewer} />
      {:else}
        <p class="soft">{session.summary.finished ? 'The smoke clears.' : 'Every hand is face down.'}</p>
      {/if}
    </div>
  </div>
  {#snippet prompt()}<Prompt {controls} />{/snippet}
</PlayFrame>
{#if tactician !== null}<TacticsDialog {controls} seat={tactician} />{/if}

<style>
  .table {
    display: grid;
    grid-template: auto minmax(0, 1fr) minmax(0, 1.25fr) / minmax(0, 1fr);
    gap: 0.7rem;
    padding: 0.95rem 0.7rem 0.6rem;
    background: radial-gradient(ellipse at center, var(--raised), var(--ground-deep) 80%);
  }
  .seats {
    display: flex;
    justify-content: center;
    gap: 0.4rem;
  }
  .middle {
    gap: 1.2rem;
  }
  .piles {
    display: grid;
    flex: none;
    justify-items: center;
    gap: 0.3rem;
    width: 6rem;
    font-size: 1.4rem;
  }
  .piles p {
    color: var(--text-soft);
    font-size: 0.8rem;
    text-align: center;
  }
  dl {
    display: grid;
    grid-auto-flow: column;
    grid-template-rows: repeat(5, auto);
    gap: 0.25rem 1rem;
    justify-content: space-evenly;
    font-size: 0.9rem;
  }
  dt,
  dd {
    display: inline;
  }
  dt {
    font-weight: 750;
  }
  .hand {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    align-items: end;
    container-type: size;
  }
  .hand > p {
    display: grid;
    place-content: center;
    height: 100%;
  }
</style>
