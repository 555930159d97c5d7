<script lang="ts">
  import {
    type NewPosses,
    scenarioSubject,
    withNewForces,
  } from '../../../src-core/campaign/forecast-subject';
  import type { Scenario } from '../../../src-core/games/skedaddle/scenario/definition';
  import type { RuleSet } from '../../../src-core/games/skedaddle/state/rule-set';
  import Forecast from '../../features/forecast/Forecast.svelte';

  interface Props {
    rules: RuleSet;
    scenario: Scenario;
    onchange: (scenario: Scenario) => void;
  }

  const { rules, scenario, onchange }: Props = $props();

  const subject = $derived(scenarioSubject(rules, scenario));

  function apply(posses: NewPosses): () => void {
    const { forces } = scenario;
    onchange(withNewForces(scenario, posses));
    return () => onchange({ ...scenario, forces });
  }
</script>

<Forecast {subject} onapply={apply} />
