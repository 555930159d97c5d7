<script lang="ts">
  import { type Paper, PAPERS } from '../../src-core/print/pages/paper';
  import { choosePaper, chosenPaper } from './paper.svelte';
  import Segmented from './Segmented.svelte';

  const OPTIONS = Object.entries(PAPERS).map(([value, { name }]) => ({ value: value as Paper, name }));
</script>

<Segmented label="Paper" options={OPTIONS} value={chosenPaper()} onchange={choosePaper} />
