<script lang="ts" generics="Value">
  // Radio buttons, whose arrow keys pick each option in passing. Where that would do harm, use Choice.
  interface Props {
    label: string;
    options: readonly { value: Value; name: string }[];
    value: Value;
    onchange: (value: Value) => void;
  }

  const { label, options, value, onchange }: Props = $props();
  const group = $props.id();
</script>

<div class="segmented" role="radiogroup" aria-label={label}>
  {#each options as option (option.name)}
    <label>
      <input
        type="radio"
        name={group}
        checked={option.value === value}
        onchange={() => onchange(option.value)}
      />
      {option.name}
    </label>
  {/each}
</div>

<style>
  .segmented {
    display: inline-flex;
    flex: none;
    width: max-content;
    border: 1px solid var(--line);
    border-radius: 0.4rem;
    background: var(--field);
  }
  label {
    position: relative;
    padding: 0.14rem 0.55rem;
    border-radius: 0.35rem;
    color: var(--text-soft);
    font-size: 0.92rem;
    white-space: nowrap;
  }
  label:has(:checked) {
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 1px var(--accent-text);
    color: var(--text);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent-text);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>
