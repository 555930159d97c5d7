<script lang="ts">
  import { SUMMARY_HEADINGS, summaryCells } from '../../../../src-core/formats/roster/summary';
  import type { RuleSet } from '../../../../src-core/games/skedaddle/state/rule-set';
  import type { DraftRow } from '../../../../src-core/formats/roster/draft';
  import TraitNames from '../../../features/characters/TraitNames.svelte';

  interface Props {
    rows: DraftRow[];
    rules: RuleSet;
    ontick: (id: number, isTicked: boolean) => void;
  }

  const { rows, rules, ontick }: Props = $props();
</script>

<table aria-label="Characters to import">
  <thead>
    <tr>
      <th scope="col"><span class="visually-hidden">Import</span></th>
      {#each SUMMARY_HEADINGS as heading (heading)}<th scope="col">{heading}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { id, isTicked, written, aside, fault, entries } (id)}
      {const first = $derived(entries[0])}
      <tr class={{ fault }}>
        <td>
          <input
            type="checkbox"
            aria-label="Include {written}"
            checked={isTicked}
            onchange={() => ontick(id, !isTicked)}
          />
        </td>
        {#if first}
          <th scope="row">
            {first.name}{entries.length > 1 ? ` × ${entries.length}` : ''}
            {#if first.notes}<small class="truncate" title={first.notes}>{first.notes}</small>{/if}
          </th>
          {#each summaryCells(first, rules).slice(1) as text, column (column)}
            <td>
              {#if SUMMARY_HEADINGS[column + 1] === 'Traits'}<TraitNames
                  {rules}
                  traits={first.traits}
                  tabbable={false}
                />{:else}{text}{/if}
            </td>
          {/each}
        {:else}
          <td class="written" colspan={SUMMARY_HEADINGS.length}>
            <div>
              <span class="truncate" title={written}>{written}</span>
              {#if fault}
                <em title={fault}>Cannot be read</em>
              {:else if !isTicked}
                <em>{aside ? `Taken as ${aside}` : 'Left out'}</em>
              {/if}
            </div>
          </td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    border-radius: var(--radius);
    background: var(--parchment);
    box-shadow: var(--card-edge);
    color: var(--ink);
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    max-width: 15rem;
    padding: 0.35rem 0.55rem;
    text-align: left;
    overflow-wrap: break-word;
  }
  thead th {
    color: var(--ink-soft);
    font-size: 0.8rem;
  }
  tbody tr {
    border-top: 1px solid var(--parchment-shade);
  }
  tr > :nth-child(n + 5):nth-child(-n + 9) {
    text-align: center;
  }
  tr > :last-child {
    text-align: right;
  }
  tr > :first-child {
    width: 1.5rem;
    padding-right: 0;
  }
  input {
    display: block;
    color-scheme: light;
  }
  .written {
    color: var(--ink-soft);
  }
  .written div {
    display: flex;
    justify-content: space-between;
    gap: 1rem;
    contain: inline-size;
  }
  em {
    flex: none;
  }
  .fault {
    background: color-mix(in srgb, red 18%, var(--parchment));
  }
  .fault .written {
    color: var(--ink);
    font-weight: 700;
  }
  small {
    display: block;
    color: var(--ink-soft);
    font-weight: 400;
  }
</style>
