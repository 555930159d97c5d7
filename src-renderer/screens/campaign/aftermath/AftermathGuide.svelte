<script lang="ts">
  import {
    awaitingFate,
    awaitingLoot,
    followsPayOut,
    possesOf,
    STEP_NAMES,
  } from '../../../../src-core/campaign/aftermath';
  import type { AftermathOrder } from '../../../../src-core/campaign/aftermath-commands';
  import { upToDate } from '../../../../src-core/campaign/aftermath-result';
  import type { Battle } from '../../../../src-core/games/skedaddle/state/battle-state';
  import { type Aftermath, AFTERMATH_STEPS } from '../../../../src-core/campaign/chronicle';
  import type { CampaignSession } from '../../../services/campaign-session';
  import DiceChoice from '../DiceChoice.svelte';
  import TownPanel from '../TownPanel.svelte';
  import AdvancesStep from './AdvancesStep.svelte';
  import BountiesStep from './BountiesStep.svelte';
  import FallenStep from './FallenStep.svelte';
  import PayStep from './PayStep.svelte';
  import PossesStep from './PossesStep.svelte';
  import ResultNotice from './ResultNotice.svelte';
  import Settlement from './Settlement.svelte';
  import { navigation } from '../../../services/navigation.svelte';

  interface Props {
    session: CampaignSession;
    aftermath: Aftermath;
    /** Undefined where it is deleted or cannot be read. */
    battle: Battle | undefined;
    onleave: () => void;
  }

  const AWARDING_STEPS = { posses: PossesStep, fallen: FallenStep, pay: PayStep, bounties: BountiesStep };

  const { session, aftermath: stored, battle, onleave }: Props = $props();
  const campaign = $derived(session.state);
  const aftermath = $derived(upToDate(campaign, stored, battle));
  const { step, status, battleId } = $derived(aftermath);
  const posses = $derived(possesOf(campaign, aftermath));

  /** One button leads through the whole aftermath, so Enter is enough. */
  const next = $derived.by((): { name: string; order: AftermathOrder } => {
    if (step === 'fallen' && awaitingFate(campaign, aftermath).length > 0) {
      return { name: 'Roll for the fallen', order: { type: 'roll-fates' } };
    }
    if (step === 'pay' && awaitingLoot(campaign, aftermath).length > 0) {
      return { name: 'Roll for loot', order: { type: 'roll-loot' } };
    }
    if (step === 'bounties') return { name: 'Pay out', order: { type: 'pay-out' } };
    const following = AFTERMATH_STEPS[AFTERMATH_STEPS.indexOf(step) + 1];
    if (!following) return { name: 'Finish', order: { type: 'finish' } };
    return { name: `Next: ${STEP_NAMES[following]}`, order: { type: 'go-to', step: following } };
  });

  /** Runs after every step, in case the control that was used has gone. */
  function catchFocus(button: HTMLElement): void {
    const isIdle = aftermath.status !== 'settled' && !session.pendingRoll && !session.refusal;
    if (isIdle && document.activeElement === document.body) button.focus();
  }

  function give(order: AftermathOrder): void {
    session.run({ area: 'chronicle', type: 'aftermath', battleId, order, battle });
  }

  function planRematch(): void {
    const warbandIds = posses.map(({ warband }) => warband.id);
    navigation.go({ screen: 'home', request: { kind: 'warbands', warbandIds } });
  }
</script>

<header class="row">
  <h1 class="display grow truncate">After {aftermath.title}</h1>
  {#if status !== 'settled'}<DiceChoice {session} />{/if}
</header>
{#if battle}<ResultNotice {aftermath} {battle} {give} />{/if}
{#if status !== 'settled'}
  <ol aria-label="Steps of the aftermath">
    {#each AFTERMATH_STEPS as id, index (id)}
      {const isDone = $derived(status === 'paid' && !followsPayOut(id))}
      <li>
        <button
          aria-pressed={id === step}
          disabled={followsPayOut(id) === (status === 'open')}
          onclick={() => give({ type: 'go-to', step: id })}
        >
          <span class="soft">{isDone ? '✓' : index + 1}</span>
          {STEP_NAMES[id]}
        </button>
      </li>
    {/each}
  </ol>
{/if}
{#key step}
  <div class="step stack">
    {#if status === 'settled'}
      <Settlement {campaign} {aftermath} />
    {:else if step === 'advances'}
      <AdvancesStep {session} {posses} />
    {:else if step === 'hiring'}
      <p class="soft">Spend the takings, or save them: the Town is open between battles too.</p>
      <div class="posses">
        {#each posses as { warband } (warband.id)}<TownPanel {session} {warband} />{/each}
      </div>
    {:else}
      {const Step = $derived(AWARDING_STEPS[step])}
      <Step {campaign} {aftermath} {give} />
    {/if}
  </div>
{/key}
<footer class="row">
  <button onclick={onleave}>All battles</button>
  {#if status === 'open'}
    <button class="quiet" onclick={() => give({ type: 'discard' })}>Discard</button>
    <span class="soft grow">Nothing reaches the ledger or the characters until you pay out.</span>
  {:else}
    <span class="soft grow">Paid out. Undo, or correct it in the Ledger and under Characters.</span>
  {/if}
  {#if status !== 'settled'}
    <button class="primary" onclick={() => give(next.order)} {@attach catchFocus}>{next.name}</button>
  {:else}
    <button class="primary" onclick={planRematch}> Next battle </button>
  {/if}
</footer>

<style>
  ol {
    display: flex;
    gap: 0.35rem;
  }
  li {
    display: grid;
    flex: 1;
  }
  .step {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: auto;
  }
  footer span {
    text-align: right;
  }
  .primary {
    min-width: 13rem;
    padding-block: 0.6rem;
  }
</style>
