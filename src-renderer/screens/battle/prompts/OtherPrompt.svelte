<script lang="ts">
  import type { Figure } from '../../../../src-core/games/skedaddle/state/battle-state';
  import { MAX_NAME_LENGTH } from '../../../../src-core/reading/names';
  import type { BattleControls } from '../../../features/battle/battle-controls.svelte';
  import Prompt from './Prompt.svelte';

  const { controls, figure }: { controls: BattleControls; figure: Figure } = $props();

  let text = $state('');
</script>

<Prompt {controls} name="Another action" command={{ type: 'other', figureId: figure.id, text }}>
  <h2>What does {figure.name} do?</h2>
  <input
    type="text"
    aria-label="The action"
    placeholder="Kicks in the bank’s door"
    maxlength={MAX_NAME_LENGTH}
    bind:value={text}
    {@attach (input) => input.focus()}
  />
</Prompt>
