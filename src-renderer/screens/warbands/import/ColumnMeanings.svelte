<script lang="ts">
  import type { Meaning, SheetColumn } from '../../../../src-core/formats/roster/columns';
  import { mayRepeat, MEANING_NAMES } from '../../../../src-core/formats/roster/meanings';
  import SelectField from '../../../ui/SelectField.svelte';

  interface Props {
    columns: SheetColumn[];
    chosen?: Record<number, Meaning>;
    onpick: (meanings: Record<number, Meaning>) => void;
  }

  const { columns, chosen = {}, onpick }: Props = $props();

  const OPTIONS = Object.entries(MEANING_NAMES) as [Meaning, string][];

  /** The column that had the meaning before gives it up. */
  function pick(index: number, meaning: Meaning): void {
    const others = Object.entries(chosen).filter(([, other]) => mayRepeat(other) || other !== meaning);
    onpick({ ...Object.fromEntries(others), [index]: meaning });
  }
</script>

<div class="columns" role="group" aria-label="What each column holds">
  {#each columns as { index, heading, example, meaning } (index)}
    <div class={{ unknown: meaning === 'extra' }}>
      <p class="truncate" title="{heading}: {example}">
        <strong>{heading}</strong> <span class="soft">{example}</span>
      </p>
      <SelectField
        label="Read {heading} as"
        hideLabel
        options={OPTIONS}
        value={meaning}
        onpick={(picked) => pick(index, picked)}
      />
    </div>
  {/each}
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.6rem, 1fr));
    gap: 0.3rem 0.5rem;
  }
  p {
    margin-bottom: 0.15rem;
    font-size: 0.85rem;
  }
  .unknown :global(select) {
    border-color: var(--accent);
  }
</style>
