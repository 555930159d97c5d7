<script lang="ts">
  import { figureOf } from '../../../../src-core/games/skedaddle/state/pieces';
  import DicePrompt from '../../../features/play/DicePrompt.svelte';
  import QuestionPrompt from '../../../features/play/QuestionPrompt.svelte';
  import RefusalNotice from '../../../features/play/RefusalNotice.svelte';
  import type { BattleControls } from '../../../features/battle/battle-controls.svelte';
  import type { ComputerPlay } from '../../../features/battle/computer/computer-play.svelte';
  import BlastPrompt from './BlastPrompt.svelte';
  import ChoicePrompt from './ChoicePrompt.svelte';
  import ComputerPrompt from './ComputerPrompt.svelte';
  import FightPrompt from './FightPrompt.svelte';
  import MarkerPrompt from './MarkerPrompt.svelte';
  import OtherPrompt from './OtherPrompt.svelte';
  import Prompt from './Prompt.svelte';
  import RulingButton from './RulingButton.svelte';
  import ShotPrompt from './ShotPrompt.svelte';
  import Situation from './Situation.svelte';
  import SpotPrompt from './SpotPrompt.svelte';
  import TableOutcomes from './TableOutcomes.svelte';
  import TestPrompt from './TestPrompt.svelte';
  import Working from './Working.svelte';

  const { controls, computer }: { controls: BattleControls; computer: ComputerPlay | undefined } = $props();

  const { battle, session, intent, dialog } = $derived(controls);
</script>

<TableOutcomes {controls} />
{#if session.pendingRoll}
  <div class="waiting rolling">
    <DicePrompt {session} showsRefusal={!dialog} /><RulingButton {controls} />
  </div>
{:else if computer?.askedSeatId}
  <ComputerPrompt {controls} {computer} />
{:else if session.pendingQuestion}
  <div class="waiting"><QuestionPrompt {session} showsRefusal={!dialog} /></div>
{:else if session.refusal && !dialog}
  <div class="waiting"><RefusalNotice {session} /></div>
{:else if intent?.kind === 'shoot'}
  <ShotPrompt {controls} shooter={figureOf(battle, intent.figureId)} shot={intent.shot} />
{:else if intent?.kind === 'fight'}
  <FightPrompt
    {controls}
    figure={figureOf(battle, intent.figureId)}
    action={intent.action}
    fight={intent.fight}
  />
{:else if intent?.kind === 'choose'}
  <ChoicePrompt {controls} title={intent.title} choices={intent.choices} />
{:else if intent?.kind === 'spot'}
  <SpotPrompt {controls} {intent} />
{:else if intent?.kind === 'confirm'}
  <Prompt {controls} name={intent.title} command={intent.command} rolls>
    <h2>{intent.title}</h2>
    <Working test={intent.test} />
  </Prompt>
{:else if intent?.kind === 'mark'}
  {#key intent.playing?.cardId}<MarkerPrompt {controls} {intent} />{/key}
{:else if intent?.kind === 'other'}
  <OtherPrompt {controls} figure={figureOf(battle, intent.figureId)} />
{:else if intent?.kind === 'test'}
  <TestPrompt {controls} figure={figureOf(battle, intent.figureId)} />
{:else if battle.pendingBlast}
  <BlastPrompt {controls} />
{:else if computer?.isUp}
  <ComputerPrompt {controls} {computer} />
{:else}
  <Situation {controls} />
{/if}

<style>
  .waiting {
    height: 100%;
    padding-inline: 0.7rem;
  }
  .rolling {
    display: flex;
    align-items: center;
    gap: 0.2rem;
    padding-right: 0.2rem;
  }
</style>
