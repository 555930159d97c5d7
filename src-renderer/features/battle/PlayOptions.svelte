<script lang="ts">
  import type { TableOptions } from '../../../src-core/games/skedaddle/by-hand/table-options';
  import Choice from '../../ui/Choice.svelte';

  interface Props extends Required<Omit<TableOptions, 'title'>> {
    onchange: (options: TableOptions) => void;
  }

  const { dice, realDeck, mapped, onchange }: Props = $props();
</script>

<Choice
  label="Dice"
  options={[
    ['app', 'App dice'],
    ['real', 'Real dice'],
  ] as const}
  value={dice}
  onpick={(dice) => onchange({ dice })}
/>
<Choice
  label="Cards"
  options={[
    [false, 'App deck'],
    [true, 'Real deck'],
  ]}
  value={realDeck}
  onpick={(realDeck) => onchange({ realDeck })}
/>
<Choice
  label="Distances"
  options={[
    [true, 'Map'],
    [false, 'No map'],
  ]}
  value={mapped}
  onpick={(mapped) => onchange({ mapped })}
/>
