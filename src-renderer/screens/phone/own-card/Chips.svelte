<script lang="ts" generics="Value">
  interface Props {
    label: string;
    chips: readonly (readonly [Value, string])[];
    value: Value;
    onpick: (value: Value) => void;
  }

  const { label, chips, value, onpick }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each chips as [own, name], index (index)}
    <button aria-pressed={own === value} onclick={() => onpick(own)}>{name}</button>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 0.3rem;
    overflow-x: auto;
  }
  button {
    flex: 1 0 auto;
    padding-inline: 0.5rem;
  }
</style>
