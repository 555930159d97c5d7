<script lang="ts">
  import { counted } from '../../../src-core/words';
  import { allianceTotals, scoresOf } from '../../../src-core/games/skedaddle/scenario/score';
  import { progressText, stakesText } from '../../../src-core/games/skedaddle/scenario/standing';
  import type { Battle } from '../../../src-core/games/skedaddle/state/battle-state';
  import { isLost, posseOf } from '../../../src-core/games/skedaddle/state/pieces';
  import { roleOf } from '../../../src-core/games/skedaddle/state/scenario-state';
  import ScenarioBrief from '../../features/scenarios/ScenarioBrief.svelte';

  const { battle, sideId }: { battle: Battle; sideId: string } = $props();

  const scores = $derived(scoresOf(battle));
  const totals = $derived(allianceTotals(battle));
  const stakes = $derived(stakesText(battle));
</script>

<h2 class="row eyebrow"><span class="grow">Score</span> {progressText(battle)}</h2>
<ul class="stack" aria-label="Score">
  {#each battle.sides as { id, name, colour }, index (id)}
    {const posse = $derived(posseOf(battle, id))}
    <li class="row side" style:--side="var(--side-{colour})" style:--side-text="var(--side-{colour}-text)">
      <div class="grow">
        <h3>{name}</h3>
        <p>{posse.filter((figure) => !isLost(figure)).length} of {posse.length} still in the fight</p>
        {#each scores[index]?.lines ?? [] as { working }, line (line)}<p class="soft">{working}</p>{/each}
      </div>
      {#if scores[index]}
        <strong class="display" aria-hidden="true">{scores[index].total}</strong>
        <span class="visually-hidden">{counted(scores[index].total, 'point')}</span>
      {/if}
    </li>
  {/each}
</ul>
{#if totals.length < scores.length}
  <p>Allies score together: {totals.map(({ name, total }) => `${name} ${total}`).join(', ')}.</p>
{/if}
{#if stakes}<p class="soft">{stakes}</p>{/if}
{#if battle.scenario}
  <h2 class="display name">{battle.scenario.terms.name}</h2>
  <p>You are with the <b>{roleOf(battle, battle.scenario, sideId)}</b>.</p>
  <ScenarioBrief terms={battle.scenario.terms} />
{:else}
  <p class="soft">This gunfight has no scenario, so there are no points and no briefing.</p>
{/if}

<style>
  ul {
    gap: 0.45rem;
  }
  .side {
    padding: 0.55rem 0.9rem 0.55rem 0.7rem;
    border-left: 0.4rem solid var(--side);
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow: var(--card-edge);
  }
  h3,
  strong {
    color: var(--side-text);
  }
  strong {
    font-size: 2rem;
  }
  .name {
    margin-top: 0.5rem;
    color: var(--accent-text);
    font-size: 1.3rem;
  }
</style>
