<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import { type Effect, EFFECT_LIMITS } from '../../../src-core/games/skedaddle/state/effect';
  import { blankEffect } from '../../../src-core/rulebook/effect-editing';
  import type { EffectSetting } from '../../../src-core/rulebook/effect-menus';
  import EffectEditor from './EffectEditor.svelte';

  interface Props {
    effects: readonly Effect[];
    setting: EffectSetting;
    /** What one is called here: "Effect", "Event". */
    noun?: string;
    most?: number;
    /** Every edit gives the whole list, with no fault in it. */
    onchange: (effects: Effect[]) => void;
    /** Goes beside the button that adds one. */
    children?: Snippet;
  }

  const {
    effects,
    setting,
    noun = 'Effect',
    most = EFFECT_LIMITS.effects,
    onchange,
    children,
  }: Props = $props();
</script>

<div class="stack">
  {#each effects as effect, index (index)}
    <EffectEditor
      title="{noun} {index + 1}"
      {effect}
      {setting}
      onchange={(edited) => onchange(effects.with(index, edited))}
      onremove={() => onchange(effects.toSpliced(index, 1))}
    />
  {/each}
  <div class="row">
    <button
      disabled={effects.length >= most}
      onclick={() => onchange([...effects, blankEffect(setting.owner)])}
    >
      <Plus /> Add an {noun.toLowerCase()}
    </button>
    {@render children?.()}
  </div>
</div>

<style>
  .stack {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }
</style>
