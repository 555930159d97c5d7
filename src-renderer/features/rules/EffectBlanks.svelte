<script lang="ts" generics="Part extends object">
  import type { Line } from '../../../src-core/rulebook/effect-menus';
  import { UNIT_MARKS } from '../../../src-core/geometry/units';
  import LengthField from '../../ui/LengthField.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import SelectField from '../../ui/SelectField.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { chosenUnits } from '../../ui/units.svelte';

  interface Props {
    line: Line;
    /** The condition or change whose blanks these are. */
    part: Part;
    onchange: (part: Part) => void;
  }

  const { line, part, onchange }: Props = $props();

  function fill(key: string, value: unknown): void {
    const filled = { ...part, [key]: value };
    if (value === undefined) Reflect.deleteProperty(filled, key);
    onchange(filled);
  }
</script>

{#each line as blank, index (index)}
  {#if typeof blank === 'string'}
    <span>{blank}</span>
  {:else}
    {const { key, label } = $derived(blank)}
    {const value: unknown = $derived(Reflect.get(part, key))}
    <div class={blank.control}>
      {#if blank.control === 'menu'}
        <SelectField
          {label}
          hideLabel
          options={blank.options}
          value={value || undefined}
          onpick={(picked) => fill(key, picked)}
        />
      {:else if blank.control === 'text'}
        <TextField
          {label}
          hideLabel
          value={String(value)}
          maxLength={blank.maxLength}
          oncommit={(text) => text && fill(key, text)}
        />
      {:else}
        {const field = $derived({ label, value: Number(value), min: blank.min, max: blank.max })}
        {#if blank.control === 'inches'}
          <LengthField {...field} hideLabel oncommit={(inches) => fill(key, inches)} />
          {UNIT_MARKS[chosenUnits()]}
        {:else}
          <NumberField {...field} hideLabel oncommit={(typed) => fill(key, Math.round(typed))} />
        {/if}
      {/if}
    </div>
  {/if}
{/each}

<style>
  div {
    position: relative;
    display: flex;
    gap: 0.15rem;
    align-items: center;
    max-width: 100%;
  }
  :is(.number, .inches) :global(label) {
    width: 3.5rem;
  }
  .text {
    flex: 1 1 8rem;
  }
  .text :global(:is(label, input)) {
    width: 100%;
  }
</style>
