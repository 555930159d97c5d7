<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { untrack } from 'svelte';
  import { beginTimeline } from '../../src-core/engine/history';
  import { skedaddle } from '../../src-core/games/skedaddle/game';
  import { effectSentences } from '../../src-core/games/skedaddle/state/effect-sentence';
  import { effectsOf } from '../../src-core/games/skedaddle/state/effects-of';
  import { EFFECT_OWNERS } from '../../src-core/rulebook/rulebook';
  import { trialOf } from '../../src-core/rulebook/trial';
  import UndoRedo from '../features/play/UndoRedo.svelte';
  import BattleScreen from '../screens/battle/BattleScreen.svelte';
  import { GameSession } from '../services/game-session.svelte';
  import { navigation } from '../services/navigation.svelte';
  import type { TrialRoute } from '../services/route';
  import { randomSeed } from '../services/seeds';
  import { chosenUnits } from '../ui/units.svelte';

  // It lives here because it is made of another screen, which no screen may import.
  const { route }: { route: TrialRoute } = $props();

  const { book, list, index } = untrack(() => route);
  const entry = book[list][index];
  const trial = trialOf(book, list, index, randomSeed());
  const session = trial && new GameSession(skedaddle, beginTimeline(trial.battle), () => Promise.resolve());
  const sentences = entry ? effectSentences(effectsOf(entry), EFFECT_OWNERS[list], chosenUnits()) : '';
</script>

<div class="trial">
  <section class="row" aria-label="Test table">
    <button class="primary" onclick={() => navigation.go({ screen: 'rules', place: { list, index } })}>
      <ArrowLeft /> Back to the rules
    </button>
    <div class="grow">
      <p class="sentences" title={sentences}><strong>{entry?.name}.</strong> {sentences}</p>
      <p class="soft truncate" title={trial?.hint}>{trial?.hint} Nothing here is saved.</p>
    </div>
    <div class="row steps">
      {#if session}<UndoRedo {session} />{/if}
    </div>
    <button onclick={() => navigation.go({ ...route })}><RotateCcw /> Start again</button>
  </section>
  {#if session}<BattleScreen {session} />{/if}
</div>

<style>
  .trial {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  section {
    padding: 0.25rem 0.8rem;
    border-bottom: 1px solid var(--line);
    background: var(--accent-wash);
  }
  section > button {
    flex: none;
  }
  p {
    font-size: 0.92rem;
    line-height: 1.25;
  }
  .sentences {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .steps {
    flex: none;
    gap: 0;
    width: 16rem;
  }
</style>
