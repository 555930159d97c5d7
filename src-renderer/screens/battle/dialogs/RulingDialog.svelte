<script lang="ts">
  import { untrack } from 'svelte';
  import type { Ruling } from '../../../../src-core/games/skedaddle/by-hand/rulings';
  import { STAT_NAMES } from '../../../../src-core/games/skedaddle/state/character';
  import { EFFECT_LIMITS } from '../../../../src-core/games/skedaddle/state/effect';
  import { nameOf, pieceOf, piecesOnTable } from '../../../../src-core/games/skedaddle/state/pieces';
  import { clamp } from '../../../../src-core/numbers';
  import { MAX_NAME_LENGTH } from '../../../../src-core/reading/names';
  import { signed } from '../../../../src-core/words';
  import type { BattleControls } from '../../../features/battle/battle-controls.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import SelectField from '../../../ui/SelectField.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { statsTestedBy, testsAtHand } from './tests-at-hand';

  const { controls, onclose }: { controls: BattleControls; onclose: () => void } = $props();

  const REROLLS = [
    { value: undefined, name: 'None' },
    { value: 'one', name: 'One failed die' },
    { value: 'all', name: 'All, if none passes' },
  ] as const;

  const { battle } = $derived(controls);
  const atHand = untrack(() => testsAtHand(controls));
  let test = $state.raw(atHand[0]);
  let reason = $state('');
  let modifier = $state(0);
  let dice = $state(0);
  let reroll = $state<Ruling['reroll']>();
  const isEmpty = $derived(modifier === 0 && dice === 0 && !reroll);

  /** The prompt's own pieces come first. */
  const pieceIds = $derived([
    ...new Set([
      ...atHand.map(({ pieceId }) => pieceId),
      ...piecesOnTable(battle).map(({ model }) => model.id),
    ]),
  ]);

  function pickPiece(pieceId: string): void {
    const stats = statsTestedBy(pieceOf(battle, pieceId));
    const stat = atHand.find((one) => one.pieceId === pieceId)?.stat ?? stats[0];
    if (stat) test = { pieceId, stat };
  }

  function apply(): void {
    if (!test || isEmpty) return;
    controls.adjustTest({ ...test, modifier, dice, reroll, reason });
    onclose();
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (step && event.target instanceof HTMLInputElement && event.target.type === 'text') {
      event.preventDefault();
      if (event.shiftKey) dice = clamp(dice + step, -EFFECT_LIMITS.dice, EFFECT_LIMITS.dice);
      else modifier = clamp(modifier + step, -EFFECT_LIMITS.amount, EFFECT_LIMITS.amount);
    } else if (event.key === 'Enter' && !(event.target instanceof HTMLSelectElement)) {
      event.preventDefault();
      apply();
    }
  }
</script>

<Dialog title="Adjust a test" widthRem={36} {onclose}>
  {#if test}
    {const { pieceId, stat } = $derived(test)}
    <div class="ruling" role="presentation" {onkeydown}>
      <label for="ruling-reason">Reason</label>
      <input
        id="ruling-reason"
        type="text"
        placeholder="For the log: Sun in his eyes"
        maxlength={MAX_NAME_LENGTH}
        bind:value={reason}
      />
      <span>Who</span>
      <SelectField
        label="Who"
        hideLabel
        options={pieceIds.map((id) => [id, nameOf(battle, id)] as const)}
        value={pieceId}
        onpick={pickPiece}
      />
      <span>Test</span>
      <Segmented
        label="Test"
        options={statsTestedBy(pieceOf(battle, pieceId)).map((value) => ({ value, name: STAT_NAMES[value] }))}
        value={stat}
        onchange={(picked) => (test = { pieceId, stat: picked })}
      />
      <span>Plus or minus</span>
      <div class="row">
        <Stepper
          label="pluses"
          value={modifier}
          show={signed}
          min={-EFFECT_LIMITS.amount}
          max={EFFECT_LIMITS.amount}
          onstep={(value) => (modifier = value)}
        />
        <kbd aria-hidden="true">↑ ↓</kbd>
      </div>
      <span>Extra dice</span>
      <div class="row">
        <Stepper
          label="dice"
          value={dice}
          show={signed}
          min={-EFFECT_LIMITS.dice}
          max={EFFECT_LIMITS.dice}
          onstep={(value) => (dice = value)}
        />
        <kbd aria-hidden="true">Shift ↑ ↓</kbd>
      </div>
      <span>Reroll</span>
      <Segmented label="Reroll" options={REROLLS} value={reroll} onchange={(picked) => (reroll = picked)} />
    </div>
    <p class="soft">It counts for one test. Unused, it lapses after the next attack or draw.</p>
  {:else}
    <p>Nobody is on the table.</p>
  {/if}
  {#snippet footer()}
    <button class="primary" disabled={isEmpty} onclick={apply}>
      Apply <kbd aria-hidden="true">Enter</kbd>
    </button>
  {/snippet}
</Dialog>

<style>
  .ruling {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.55rem 0.9rem;
  }
</style>
