<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { formatCents } from '../../../src-core/reading/money';
  import SelectField from '../../ui/SelectField.svelte';

  interface Props {
    title: string;
    addLabel: string;
    held: readonly string[];
    /** Undefined for what the rules do not know. */
    describe: (held: string) => { text: string; cents: number } | undefined;
    offers: readonly { name: string; cents: number }[];
    onchange: (held: string[]) => void;
    /** In place of the plain name. */
    naming?: Snippet<[held: string]>;
    tools?: Snippet;
    controls?: Snippet<[held: string, index: number]>;
  }

  const { title, addLabel, held, describe, offers, onchange, naming, tools, controls }: Props = $props();
</script>

<div role="group" aria-label={title}>
  <div class="row head">
    <h3 class="eyebrow grow">{title}</h3>
    {@render tools?.()}
    <div class="add">
      <SelectField
        label={addLabel}
        hideLabel
        options={offers.map(({ name, cents }) => [name, `${name}, ${formatCents(cents)}`] as const)}
        onpick={(name) => onchange([...held, name])}
      />
    </div>
  </div>
  <ul>
    {#each held as name, index (index)}
      {const known = $derived(describe(name))}
      <li class="row">
        <strong class="truncate">
          {#if naming}{@render naming(name)}{:else}{name}{/if}
        </strong>
        <span class={['grow truncate', known ? 'soft' : 'unknown']} title={known?.text}>
          {known?.text ?? 'Not in the rules'}
        </span>
        {@render controls?.(name, index)}
        {#if known}<span class="soft">{formatCents(known.cents)}</span>{/if}
        <button class="quiet" aria-label="Remove {name}" onclick={() => onchange(held.toSpliced(index, 1))}>
          <X />
        </button>
      </li>
    {/each}
  </ul>
</div>

<style>
  .head {
    font-size: 0.88rem;
  }
  .add {
    width: 9rem;
  }
  li {
    gap: 0.4rem;
    margin-top: 0.2rem;
    padding: 0.1rem 0.15rem 0.1rem 0.6rem;
    border-radius: 0.4rem;
    background: var(--panel);
  }
  li span {
    font-size: 0.85rem;
  }
  li :global(button) {
    padding: 0.2rem;
  }
  .unknown {
    color: var(--bad);
  }
</style>
