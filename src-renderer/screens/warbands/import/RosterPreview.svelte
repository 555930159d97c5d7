<script lang="ts">
  import { SUMMARY_HEADINGS, summaryCells } from '../../../../src-core/formats/roster/summary';
  import type { RuleSet } from '../../../../src-core/games/skedaddle/state/rule-set';
  import type { RosterEntry } from '../../../../src-core/games/skedaddle/state/warband';

  const { members, rules }: { members: RosterEntry[]; rules: RuleSet } = $props();
</script>

<table aria-label="Characters to import">
  <thead>
    <tr>
      {#each SUMMARY_HEADINGS as heading (heading)}<th scope="col">{heading}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each members as member, index (index)}
      {const cells = $derived(summaryCells(member, rules))}
      <tr>
        <th scope="row">
          {member.name}
          {#if member.notes}<small class="truncate" title={member.notes}>{member.notes}</small>{/if}
        </th>
        {#each cells.slice(1) as text, column (column)}<td>{text}</td>{/each}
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
  tr > :nth-child(n + 4):nth-child(-n + 8) {
    text-align: center;
  }
  tr > :last-child {
    text-align: right;
  }
  small {
    display: block;
    color: var(--ink-soft);
    font-weight: 400;
  }
</style>
