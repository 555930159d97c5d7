<script lang="ts">
  import { loadRules } from '../../../../src-core/games/saloon/pawn-and-pint/rules';
  import { rowText } from '../../../../src-core/games/saloon/pawn-and-pint/words';
  import MarkTag from '../../../ui/MarkTag.svelte';
  import RulingList from '../RulingList.svelte';

  const { health, chart, rulings } = loadRules();
</script>

<p>
  Everyone sits down with {health.tokens} health tokens, and can never hold more. Lose them all and you are out.
  The last one left wins; if nobody is left, it is a draw.
</p>
<h3>A turn</h3>
<ol>
  <li>The youngest shoots first. Pick a target: click their seat, or press its number.</li>
  <li>Roll a D{chart.length} and play that row of the chart, making any choice that it offers.</li>
  <li>Your target shoots next. If you put them out, you go again.</li>
</ol>
<h3>The Marksman Chart <MarkTag mark="published" /></h3>
<table>
  <tbody>
    {#each chart as row, index (index)}
      <tr><td>{index + 1}</td><th scope="row">{row.name}</th><td>{rowText(row)}</td></tr>
    {/each}
  </tbody>
</table>
<h3>Arguments</h3>
<p>
  Read a rule as literally as you can. If that does not settle it, press <kbd>D</kbd>: one of you calls odd or
  even, and the die decides.
</p>
<RulingList {rulings} />
