<script lang="ts">
  import Back from '@lucide/svelte/icons/arrow-left';
  import Dices from '@lucide/svelte/icons/dices';
  import Users from '@lucide/svelte/icons/users';
  import Plus from '@lucide/svelte/icons/plus';
  import Printer from '@lucide/svelte/icons/printer';
  import PrintPackButton from '../../features/scenarios/print/PrintPackButton.svelte';
  import { type Battle, MOST_SIDES } from '../../../src-core/games/skedaddle/state/battle-state';
  import { skedaddle } from '../../../src-core/games/skedaddle/game';
  import type { RuleSet } from '../../../src-core/games/skedaddle/state/rule-set';
  import { sideColours } from '../../../src-core/games/skedaddle/turn/setup';
  import { MAX_NAME_LENGTH } from '../../../src-core/reading/names';
  import AttackerFields from '../../features/scenarios/AttackerFields.svelte';
  import ScenarioSelect from '../../features/scenarios/ScenarioSelect.svelte';
  import ScenarioSummary from './ScenarioSummary.svelte';
  import { setUpScenario } from '../../features/scenarios/set-up-scenario';
  import { sessionOf } from '../../services/open-game';
  import { app } from '../../services/app-state.svelte';
  import DeploymentFields from '../../features/battle/DeploymentFields.svelte';
  import PlayOptions from '../../features/battle/PlayOptions.svelte';
  import {
    addSide,
    type BattlePlan,
    changeSeating,
    chooseScenario,
    fieldForces,
    offersForces,
    openingOf,
    planBattle,
    plannedSides,
    possesOf,
    removeSide,
    seatingChartOf,
    setSeed,
    titleAmong,
  } from '../../../src-core/campaign/battle-plan';
  import { randomSeed } from '../../services/seeds';
  import { companyOf } from '../../../src-core/campaign/company';
  import ForecastButton from '../../features/forecast/ForecastButton.svelte';
  import { forecastSwitch } from '../../features/forecast/forecast-switch';
  import PlannedComputer from './PlannedComputer.svelte';
  import SideCard from './SideCard.svelte';
  import TableFields from './TableFields.svelte';
  import { showPhrase } from '../../ui/units.svelte';

  interface Props {
    rules: RuleSet;
    plan: BattlePlan;
    onback: () => void;
    onstarted: () => void;
  }

  let { rules, plan = $bindable(), onback, onstarted }: Props = $props();
  let isStarting = $state(false);
  let isSeating = $state(false);

  const scenario = $derived(plan.choice.scenario);
  const posses = $derived(possesOf(rules, plan));
  const colours = $derived(sideColours(plan.sides.map(({ allegiance }) => allegiance)));
  const chart = $derived(seatingChartOf(rules, plan));
  const planned = $derived(planBattle(rules, $state.snapshot(plan)));

  async function start(): Promise<void> {
    if (!('battle' in planned)) return;
    const [before, started] = [app.current, $state.snapshot(plan)];
    const title = titleAmong(started, app.campaign?.session.state.chronicle.aftermaths ?? []);
    isStarting = true;
    await app.startGame(skedaddle, { ...planned.battle, title });
    isStarting = false;
    const session = sessionOf(skedaddle, app.current?.session);
    if (!session || app.current === before) return;
    onstarted();
    const opening = openingOf(started);
    if (opening?.type === 'set-scenario') setUpScenario(session, started.choice);
    else if (opening) session.run(opening);
  }

  async function printed(battle: Battle): Promise<Battle> {
    const { openedBattle } = await import('../../../src-core/print/pack/planned-battle');
    return openedBattle(battle, openingOf($state.snapshot(plan)));
  }

  function startOnEnter(event: KeyboardEvent): void {
    const isAsked = event.key === 'Enter' && (event.ctrlKey || event.metaKey);
    if (!isAsked || isStarting || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    // A length that is still being typed counts once its field is left.
    if (event.target instanceof HTMLElement) event.target.blur();
    void start();
  }
</script>

<svelte:window onkeydown={startOnEnter} />

<section class="new-battle" aria-label="New battle">
  <aside class="stack">
    <div class="row">
      <button class="quiet" aria-label="Back" onclick={onback}><Back /></button>
      <h1 class="display">New battle</h1>
    </div>
    <TableFields {rules} bind:plan />
    {#if scenario}
      <AttackerFields sides={plannedSides(plan)} bind:choice={plan.choice} />
      {#if offersForces(plan)}<button onclick={() => fieldForces(plan)}>
          Use the scenario’s forces
        </button>{/if}
      <ScenarioSummary terms={scenario} />
    {:else}
      <DeploymentFields sides={plannedSides(plan)} bind:deployment={plan.deployment} />
    {/if}
  </aside>

  <header class="row">
    <label class="field grow">
      <span>Battle title</span>
      <input bind:value={plan.title} maxlength={MAX_NAME_LENGTH} {@attach (input) => input.focus()} />
    </label>
    <div class="scenario">
      <ScenarioSelect value={scenario} onpick={(picked) => chooseScenario(plan, picked)} />
    </div>
    <label class="field">
      <span>Seed</span>
      <input
        title="The same seed gives the same posses, cards and dice"
        size="12"
        maxlength={MAX_NAME_LENGTH}
        bind:value={() => plan.seed, (seed) => setSeed(plan, seed)}
      />
    </label>
    <button onclick={() => setSeed(plan, randomSeed())}><Dices /> New seed</button>
    <button disabled={plan.sides.length >= MOST_SIDES} onclick={() => addSide(rules, plan)}>
      <Plus /> Add a side
    </button>
    <button title="Name the players, and make alliances" onclick={() => (isSeating = true)}>
      <Users /> Players
    </button>
  </header>

  <div class="posses">
    <div class={['sides', { many: plan.sides.length > 4 }]}>
      {#each plan.sides as side, index (side)}
        <SideCard
          {rules}
          session={app.campaign?.session}
          {side}
          label="Side {index + 1}"
          posse={posses[index] ?? []}
          colour={colours[index]}
          company={companyOf(chart, chart.sides[index]?.id ?? '')}
          onchange={(changes) => Object.assign(side, changes)}
          onremove={plan.sides.length > 2 ? () => removeSide(plan, index) : undefined}
        >
          <PlannedComputer {chart} {index} give={(command) => changeSeating(rules, plan, command)} />
        </SideCard>
      {/each}
    </div>
    {#if forecastSwitch.on && 'battle' in planned && !isStarting}
      {#await import('./PlanForecast.svelte') then { default: PlanForecast }}
        <PlanForecast {rules} {plan} />
      {/await}
    {/if}
  </div>

  <footer class="row">
    <PlayOptions
      dice={plan.dice}
      realDeck={plan.realDeck}
      mapped={plan.mapped}
      onchange={(options) => Object.assign(plan, options)}
    />
    <p class="grow" role="alert">{'objection' in planned ? showPhrase(planned.objection) : ''}</p>
    {#if 'battle' in planned}
      <ForecastButton />
      <PrintPackButton title="Sheets, cards and markers for the table" battle={() => printed(planned.battle)}>
        <Printer /> Print…
      </PrintPackButton>
    {/if}
    <button
      class="primary display"
      title="Ctrl+Enter"
      aria-keyshortcuts="Control+Enter"
      disabled={isStarting || 'objection' in planned}
      onclick={start}
    >
      Start the battle
    </button>
  </footer>
</section>
{#if isSeating}
  {#await import('./PlannedPlayers.svelte') then { default: PlannedPlayers }}
    <PlannedPlayers
      {chart}
      {colours}
      edit={(command) => changeSeating(rules, plan, command)}
      onclose={() => (isSeating = false)}
    />
  {/await}
{/if}

<style>
  .new-battle {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / 20rem minmax(0, 1fr);
    gap: 0.8rem 1rem;
    padding-right: 1rem;
  }
  aside {
    grid-row: 1 / -1;
    grid-template-columns: minmax(0, 1fr);
    padding: 1rem;
    overflow: auto;
    border-right: 1px solid var(--line);
  }
  h1 {
    color: var(--accent-text);
    font-size: 1.6rem;
  }
  header,
  footer {
    align-items: end;
  }
  header {
    padding-top: 0.7rem;
  }
  footer {
    gap: 1rem;
    padding-bottom: 0.9rem;
  }
  .scenario {
    width: 14rem;
  }
  .posses {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.5rem;
  }
  .sides {
    display: grid;
    grid-auto-columns: minmax(14rem, 1fr);
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 1fr);
    gap: 0.7rem;
    overflow-x: auto;
  }
  .many {
    grid-auto-flow: row;
    grid-template: repeat(2, minmax(27rem, 1fr)) / repeat(3, minmax(0, 1fr));
    gap: 0.5rem;
  }
  [role='alert'] {
    align-self: center;
    max-height: 3.9em;
    overflow: hidden;
    color: var(--bad);
    text-align: right;
  }
  .primary {
    flex: none;
    padding: 0.7rem 1.2rem;
    font-size: 1.2rem;
  }
</style>
