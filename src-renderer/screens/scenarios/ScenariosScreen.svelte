<script module lang="ts">
  // Looking at another screen and coming back keeps the same scenario open.
  let lastOpenId: string | undefined;
</script>

<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Upload from '@lucide/svelte/icons/upload';
  import Plus from '@lucide/svelte/icons/plus';
  import Printer from '@lucide/svelte/icons/printer';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { tick } from 'svelte';
  import { freshScenario } from '../../../src-core/games/skedaddle/scenario-drafts';
  import type { Scenario } from '../../../src-core/games/skedaddle/scenario/definition';
  import type { CampaignSession } from '../../services/campaign-session';
  import FileButton from '../../ui/FileButton.svelte';
  import { receiveFile } from '../../ui/receive-file.svelte';
  import MarkTag from '../../ui/MarkTag.svelte';
  import { Selection } from '../../ui/selection.svelte';
  import { allScenarios } from '../../features/scenarios/scenario-list';
  import ScenarioBrief from '../../features/scenarios/ScenarioBrief.svelte';
  import PrintPackButton from '../../features/scenarios/print/PrintPackButton.svelte';
  import ForecastButton from '../../features/forecast/ForecastButton.svelte';
  import { forecastSwitch } from '../../features/forecast/forecast-switch';
  import ScenarioEditor from './ScenarioEditor.svelte';
  import ScenarioMap from './ScenarioMap.svelte';
  import ScenarioTable from './ScenarioTable.svelte';
  import { exportScenario, importScenario } from './scenario-files';
  import { navigation } from '../../services/navigation.svelte';

  const { session, file }: { session: CampaignSession; file?: File } = $props();

  const selection = new Selection(allScenarios);
  const scenario = $derived(selection.item);
  const isYours = $derived(scenario?.mark === 'yours');
  let sheet = $state<HTMLElement>();

  if (lastOpenId) selection.select(lastOpenId);
  $effect(() => void (lastOpenId = scenario?.id));

  function save(changed: Scenario): void {
    selection.follow(() => session.run({ area: 'scenario', type: 'save', scenario: changed }));
  }

  function take(picked: File): void {
    void importScenario(session, picked, () => selection.select(session.state.scenarios.at(-1)?.id ?? ''));
  }

  receiveFile(() => file, take);

  /** Typing then replaces the stand-in name. */
  async function add(model: Scenario): Promise<void> {
    save({ ...model, id: '' });
    await tick();
    const name = sheet?.querySelector('input');
    name?.focus();
    name?.select();
  }
</script>

<div class="screen">
  <aside>
    <h1 class="eyebrow">Scenarios</h1>
    <ul aria-label="Scenarios">
      {#each allScenarios() as { id, name, mark } (id)}
        <li>
          <button aria-pressed={id === scenario?.id} title={name} onclick={() => selection.select(id)}>
            <span class="grow truncate">{name}</span><MarkTag {mark} />
          </button>
        </li>
      {/each}
    </ul>
    <button onclick={() => add(freshScenario())}><Plus /> New scenario</button>
    <FileButton accept=".json" onfile={take}><Upload /> Import…</FileButton>
  </aside>
  {#if scenario}
    {#key scenario.id}
      <section class="sheet" aria-label="Scenario" bind:this={sheet}>
        {#if isYours}
          <ScenarioEditor rules={session.state.rules} {scenario} onchange={save} />
        {:else}
          <h2 class="display">{scenario.name}</h2>
          <div class="brief"><ScenarioBrief terms={scenario} forces={scenario.forces} /></div>
        {/if}
      </section>
    {/key}
    <section class="ground" aria-label="Set-up">
      {#if isYours}<ScenarioTable {scenario} onchange={save} />{/if}
      <div class="map">
        <ScenarioMap rules={session.state.rules} {scenario} onchange={isYours ? save : undefined} />
      </div>
      <p class="soft">
        {scenario.table ? '' : 'Shown in the ready town; it suits any table.'}
        {isYours ? 'Drag a ringed marker to move it.' : 'Make a copy to change it.'}
        {#if isYours && scenario.deployment === 'zones'}Drag a zone’s corner to move it, or the middle of a
          side for a new corner. Delete removes one.{/if}
      </p>
      <div class="forecast">
        {#if forecastSwitch.on}
          {#await import('./ScenarioForecast.svelte') then { default: ScenarioForecast }}
            {#if scenario}<ScenarioForecast rules={session.state.rules} {scenario} onchange={save} />{/if}
          {/await}
        {/if}
      </div>
      <div class="row ways">
        <ForecastButton />
        <button onclick={() => add(scenario)}><Copy /> Make a copy</button>
        <button onclick={() => exportScenario(session, scenario)}><Download /> Export</button>
        <PrintPackButton
          battle={async () =>
            (await import('../../../src-core/print/pack/planned-battle')).scenarioBattle(
              session.state.rules,
              scenario,
            )}
          note={scenario.forces?.attackers && scenario.forces.defenders
            ? undefined
            : 'Posses are drawn where the scenario has none. To print your own, choose Play it first.'}
        >
          <Printer /> Print…
        </PrintPackButton>
        {#if isYours}
          <button onclick={() => session.run({ area: 'scenario', type: 'delete', scenarioId: scenario.id })}>
            <Trash /> Delete
          </button>
        {/if}
        <button
          class="primary grow"
          onclick={() => navigation.go({ screen: 'home', request: { kind: 'scenario', scenario } })}
        >
          Play it
        </button>
      </div>
    </section>
  {/if}
</div>

<style>
  .screen {
    display: grid;
    grid-template: minmax(0, 1fr) / 15rem minmax(0, 9fr) minmax(0, 8fr);
  }
  aside,
  .ground {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    padding: 0.8rem;
  }
  aside {
    border-right: 1px solid var(--line);
  }
  ul {
    flex: 1;
    margin: -0.2rem;
    padding: 0.2rem;
    overflow-y: auto;
  }
  li button {
    width: 100%;
    margin-bottom: 0.3rem;
    padding: 0.55rem 0.6rem;
    text-align: left;
  }
  .sheet {
    padding: 0.8rem 0.6rem 0.8rem 1rem;
    overflow-y: auto;
  }
  h2 {
    margin-bottom: 0.7rem;
    color: var(--accent-text);
    font-size: 2rem;
  }
  .brief {
    font-size: 1.1rem;
  }
  .map {
    flex: 0 1 24rem;
    min-height: 0;
  }
  .ways {
    flex-wrap: wrap;
  }
  .ways .primary {
    flex-basis: 8rem;
  }
  .forecast {
    margin-top: auto;
  }
</style>
