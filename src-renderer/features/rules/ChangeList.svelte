<script lang="ts">
  import type { Change } from '../../../src-core/rulebook/changes';

  const { changes }: { changes: Change[] } = $props();
</script>

{#each Map.groupBy(changes, ({ group }) => group) as [group, members] (group)}
  <h3 class="eyebrow">{group}</h3>
  <ul aria-label={group}>
    {#each members as change (change)}
      <li>
        <span class={change.kind}>{change.kind}</span>
        <strong>{change.name}</strong>
        <span class="soft">
          {change.differences
            .map(({ field, before, after }) => {
              const label = field.label === change.name ? '' : `${field.label}: `;
              return change.kind === 'added' ? label + after : `${label}${before} → ${after}`;
            })
            .join(' · ')}
        </span>
      </li>
    {/each}
  </ul>
{/each}

<style>
  h3 {
    padding: 0.6rem 0 0.2rem;
    color: var(--accent-text);
  }
  li {
    display: grid;
    grid-template-columns: 4.2rem 11rem minmax(0, 1fr);
    gap: 0.7rem;
    padding: 0.25rem 0;
    border-top: 1px solid var(--raised);
  }
  .added {
    color: var(--good);
  }
  .changed {
    color: var(--accent-text);
  }
  .removed {
    color: var(--bad);
  }
</style>
