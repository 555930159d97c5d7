<script lang="ts">
  import { showPhrase } from '../../../ui/units.svelte';
  import type { BattleControls } from '../../../features/battle/battle-controls.svelte';
  import type { Choice } from '../../../features/battle/intent';
  import Prompt from './Prompt.svelte';
  import type { Phrase } from '../../../../src-core/geometry/phrase';
  import { keyOf } from '../../../ui/key-reader';

  const { controls, title, choices }: { controls: BattleControls; title: Phrase; choices: Choice[] } =
    $props();

  const DIGIT_KEYS = 9;

  function onkey(event: KeyboardEvent): boolean {
    const choice = choices[Number(keyOf(event)) - 1];
    choice?.take();
    return choice !== undefined;
  }
</script>

<Prompt {controls} name={showPhrase(title)} {onkey}>
  <h2>{showPhrase(title)}</h2>
  <div class="row wrap">
    {#each choices as { label, objection, take }, index (index)}
      <button class={{ dim: objection !== null }} title={objection && showPhrase(objection)} onclick={take}>
        {label}{#if index < DIGIT_KEYS}<kbd aria-hidden="true">{index + 1}</kbd>{/if}
      </button>
    {/each}
  </div>
</Prompt>

<style>
  .row {
    gap: 0.3rem;
  }
  button {
    padding: 0.25rem 0.55rem;
  }
</style>
