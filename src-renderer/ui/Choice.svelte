<script lang="ts" generics="Value">
  // For a choice that is a step in a game, or may be refused: only a press picks. See also Segmented.
  interface Props {
    label: string;
    options: readonly (readonly [value: Value, name: string])[];
    value: Value;
    onpick: (value: Value) => void;
  }

  const { label, options, value, onpick }: Props = $props();
</script>

<div class="field" role="group" aria-label={label}>
  <span>{label}</span>
  <div class="segments">
    {#each options as [option, name] (option)}
      <button
        type="button"
        aria-pressed={option === value}
        onclick={() => option !== value && onpick(option)}
      >
        <span class="truncate">{name}</span>
      </button>
    {/each}
  </div>
</div>

<style>
  .segments {
    display: flex;
    gap: 0.2rem;
    min-width: 0;
  }
  button {
    flex: auto;
    min-width: 0;
    padding: 0.35rem 0.6rem;
  }
  button[aria-pressed='false'] {
    color: var(--text-soft);
    font-weight: 500;
  }
</style>
