<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: readonly (readonly [value: Value, name: string])[];
    /** Left out, the list is a menu that goes back to showing its label. */
    value?: Value;
    hideLabel?: boolean;
    onpick: (value: Value) => void;
  }

  const { label, options, value, hideLabel = false, onpick }: Props = $props();
  const shownIndex = $derived(options.findIndex(([option]) => option === value));

  function pick({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    const picked = options[Number(select.value)];
    // A pick that is refused must not stay on show.
    select.value = String(shownIndex);
    if (picked) onpick(picked[0]);
  }

  /** On a closed list, an arrow or a letter would pick the first entry that it came to. */
  function openMenu(event: KeyboardEvent & { currentTarget: HTMLSelectElement }): void {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    if (shownIndex >= 0 || !isPlain || !/^(Arrow.+|\S)$/.test(event.key)) return;
    const select: Partial<HTMLSelectElement> = event.currentTarget;
    // Safari has no `showPicker`, but there an arrow opens the list anyway.
    if (select.showPicker || !event.key.startsWith('Arrow')) event.preventDefault();
    select.showPicker?.();
  }
</script>

<label class="field">
  {#if !hideLabel}<span>{label}</span>{/if}
  <select aria-label={label} value={shownIndex} onchange={pick} onkeydown={openMenu}>
    {#if shownIndex < 0}<option value={-1} disabled>{label}…</option>{/if}
    {#each options as [, name], index (index)}<option value={index}>{name}</option>{/each}
  </select>
</label>

<style>
  select {
    width: 100%;
    height: 2.14em;
    padding: 0 0.25rem;
    text-overflow: ellipsis;
  }
</style>
