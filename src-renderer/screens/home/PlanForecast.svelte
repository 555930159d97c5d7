<script lang="ts">
  import type { BattlePlan } from '../../../src-core/campaign/battle-plan';
  import { fieldNewPosses, planSubject } from '../../../src-core/campaign/forecast-subject';
  import type { RuleSet } from '../../../src-core/games/skedaddle/state/rule-set';
  import Forecast from '../../features/forecast/Forecast.svelte';

  const { rules, plan }: { rules: RuleSet; plan: BattlePlan } = $props();

  const subject = $derived(planSubject(rules, $state.snapshot(plan)));
</script>

<Forecast {subject} onapply={(posses) => fieldNewPosses(plan, posses)} />
