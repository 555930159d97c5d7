<script lang="ts">
  import { signed } from '../../../../src-core/words';
  import type { Figure } from '../../../../src-core/games/skedaddle/state/battle-state';
  import { adHocTest } from '../../../../src-core/games/skedaddle/rules/stat-tests';
  import { type Stat, STAT_NAMES, STATS } from '../../../../src-core/games/skedaddle/state/character';
  import Segmented from '../../../ui/Segmented.svelte';
  import type { BattleControls } from '../../../features/battle/battle-controls.svelte';
  import Prompt from './Prompt.svelte';
  import Working from './Working.svelte';

  const { controls, figure }: { controls: BattleControls; figure: Figure } = $props();

  const STAT_OPTIONS = STATS.map((value) => ({ value, name: STAT_NAMES[value] }));
  const MODIFIERS = [-2, -1, 0, 1, 2].map((value) => ({ value, name: signed(value) }));

  const chosenStat = $derived(controls.intent?.kind === 'test' ? controls.intent.stat : undefined);
  const stat: Stat = $derived(chosenStat ?? 'agility');
  let modifier = $state(0);
</script>

<Prompt {controls} name="A test" command={{ type: 'test', figureId: figure.id, stat, modifier }} rolls>
  <h2>{figure.name} takes a test</h2>
  <div class="row">
    <Segmented
      label="Stat"
      options={STAT_OPTIONS}
      value={stat}
      onchange={(value) => controls.begin({ kind: 'test', figureId: figure.id, stat: value })}
    />
    <Segmented
      label="Modifier"
      options={MODIFIERS}
      value={modifier}
      onchange={(value) => (modifier = value)}
    />
  </div>
  <Working test={adHocTest(controls.battle, figure, stat, modifier)} />
</Prompt>
