<script lang="ts">
  import { shippedRules } from '../../../../src-core/games/saloon/raging-gun-battle/rules';
  import { abilityText } from './words';

  const { abilities } = shippedRules();
</script>

<table>
  <thead><tr><th>D{abilities.length}</th><th>Ability</th><th>Effect</th></tr></thead>
  <tbody>
    {#each abilities as ability, index (ability.id)}
      <tr><td>{index + 1}</td><th scope="row">{ability.name}</th><td>{abilityText(ability)}</td></tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.35rem 0.6rem 0.35rem 0;
    border-bottom: 1px solid var(--line);
    text-align: left;
  }
  th {
    white-space: nowrap;
  }
</style>
