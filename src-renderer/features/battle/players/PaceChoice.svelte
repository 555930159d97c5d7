<script lang="ts">
  import type { Pace } from '../../../../src-core/games/skedaddle/state/skills';
  import SelectField from '../../../ui/SelectField.svelte';

  interface Props {
    pace: Pace | undefined;
    hideLabel?: boolean;
    onpick: (pace: Pace | null) => void;
  }

  const { pace, hideLabel, onpick }: Props = $props();
</script>

<SelectField
  label="The computer’s pace"
  {hideLabel}
  options={[
    [null, 'Waits for me (real table)'],
    ['slow', 'Plays by itself: slow'],
    ['steady', 'Plays by itself: steady'],
    ['fast', 'Plays by itself: fast'],
  ] as const}
  value={pace ?? null}
  {onpick}
/>
