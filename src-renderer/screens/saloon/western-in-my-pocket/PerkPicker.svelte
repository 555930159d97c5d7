<script lang="ts">
  import type { Perk } from '../../../../src-core/games/saloon/western-in-my-pocket/rules';

  interface Props {
    legend: string;
    perks: Record<string, Perk>;
    chosen: string | undefined;
    /** Already the sheriff's, and so no choice. */
    owned: readonly string[];
    isLocked?: boolean;
    onpick: (id: string) => void;
  }

  const { legend, perks, chosen, owned, isLocked = false, onpick }: Props = $props();
  const group = $props.id();
</script>

<div class="panel picker" role="radiogroup" aria-label={legend}>
  <h2 class="eyebrow">{legend}</h2>
  {#each Object.entries(perks) as [id, { name, text }] (id)}
    {const isOwned = $derived(owned.includes(id))}
    <label class={['check', { owned: isOwned }]}>
      <input
        type="radio"
        name={group}
        checked={id === chosen}
        disabled={isLocked || isOwned}
        onchange={() => onpick(id)}
      />
      <span class="grow"><b class="display">{name}</b><br /><span class="soft">{text}</span></span>
      {#if isOwned}<span class="tag">kept</span>{/if}
    </label>
  {/each}
</div>

<style>
  .picker {
    display: grid;
    grid-template-rows: auto;
    grid-auto-rows: 1fr;
    gap: 0.4rem;
  }
  label {
    gap: 0.7rem;
    padding: 0.2rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    line-height: 1.2;
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: var(--accent-text);
    background: var(--accent-wash);
  }
  label:has(:disabled) {
    cursor: default;
  }
  label:has(:disabled):not(.owned) {
    opacity: 0.45;
  }
</style>
