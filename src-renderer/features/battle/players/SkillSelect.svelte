<script lang="ts">
  import type { Skill } from '../../../../src-core/games/skedaddle/state/skills';
  import SelectField from '../../../ui/SelectField.svelte';

  interface Props {
    seatName: string;
    skill: Skill | undefined;
    onpick: (skill: Skill | null) => void;
  }

  const { seatName, skill, onpick }: Props = $props();
</script>

<div>
  <SelectField
    label="Who plays for {seatName}"
    hideLabel
    options={[
      [null, 'A person plays'],
      ['greenhorn', 'Computer: greenhorn'],
      ['gunhand', 'Computer: gunhand'],
      ['legend', 'Computer: legend'],
    ] as const}
    value={skill ?? null}
    {onpick}
  />
</div>

<style>
  div {
    flex: none;
    width: 10.6rem;
    font-size: 0.9rem;
  }
</style>
