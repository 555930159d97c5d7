<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import MarkTag from '../../ui/MarkTag.svelte';
  import type { DialogProps } from './dialog-props';
  import { ruleLines, searchLines } from './rules-reference';

  const { session, onclose }: DialogProps = $props();
  let search = $state('');
  const lines = $derived(ruleLines(session.state.rules));
  const found = $derived(searchLines(lines, search));
  const groups = $derived(new Set(found.map(({ group }) => group)));
</script>

<Dialog title="Rules in this battle" widthRem={66} {onclose}>
  <div class="row">
    <input
      class="grow"
      aria-label="Search the rules"
      placeholder="Search: cover, derringer, published…"
      bind:value={search}
    />
    <p class="soft">
      <MarkTag mark="published" /> by the designer <MarkTag mark="house" /> Sidewinder’s default
    </p>
  </div>
  <div class="rules">
    {#each groups as group (group)}
      <h3 class="eyebrow">{group}</h3>
      <ul aria-label={group}>
        {#each found.filter((line) => line.group === group) as line (line)}
          <li>
            <strong>{line.name}</strong>
            <span class="value">{line.value}</span>
            <span class="soft">
              {line.text}
              {#if line.publishedParts}<em>Published: {line.publishedParts}.</em>{/if}
            </span>
            <MarkTag mark={line.mark} />
          </li>
        {/each}
      </ul>
    {:else}
      <p class="soft">No rule mentions that. Try fewer words.</p>
    {/each}
  </div>
</Dialog>

<style>
  .rules {
    height: calc(100vh - 12rem);
    padding-right: 0.5rem;
    overflow: auto;
  }
  h3 {
    position: sticky;
    top: 0;
    padding: 0.6rem 0 0.2rem;
    background: var(--panel);
    color: var(--accent-text);
  }
  li {
    display: grid;
    grid-template-columns: 13rem 5rem minmax(0, 1fr) auto;
    gap: 0.7rem;
    align-items: baseline;
    padding: 0.28rem 0;
    border-top: 1px solid var(--raised);
  }
  .value {
    font-weight: 650;
  }
  em {
    display: block;
    color: var(--good);
    font-size: 0.85rem;
    font-style: normal;
  }
</style>
