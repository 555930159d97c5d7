<script lang="ts">
  import type { BattleControls } from '../../features/battle/battle-controls.svelte';
  import ArrivalDialog from './dialogs/ArrivalDialog.svelte';
  import DeckDialog from './dialogs/DeckDialog.svelte';
  import NameCardDialog from './dialogs/NameCardDialog.svelte';
  import OptionsDialog from './dialogs/OptionsDialog.svelte';
  import PieceDialog from './dialogs/PieceDialog.svelte';
  import RulesDialog from './dialogs/RulesDialog.svelte';
  import RulingDialog from './dialogs/RulingDialog.svelte';
  import HandDialog from './panels/HandDialog.svelte';
  import KeysDialog from './panels/KeysDialog.svelte';
  import MoreDialog from './panels/MoreDialog.svelte';

  const { controls }: { controls: BattleControls } = $props();

  const PLAIN_DIALOGS = {
    deck: DeckDialog,
    'name-card': NameCardDialog,
    arrival: ArrivalDialog,
    options: OptionsDialog,
    rules: RulesDialog,
  };

  const { dialog, session } = $derived(controls);

  function onclose(): void {
    controls.dialog = null;
  }
</script>

{#if dialog?.kind === 'piece'}
  <PieceDialog {session} pieceId={dialog.pieceId} {onclose} />
{:else if dialog?.kind === 'hand'}
  <HandDialog {controls} {onclose} />
{:else if dialog?.kind === 'more'}
  <MoreDialog {controls} {onclose} />
{:else if dialog?.kind === 'keys'}
  <KeysDialog editingTerrain={controls.editingTerrain} {onclose} />
{:else if dialog?.kind === 'help'}
  {#await import('./panels/HelpDialog.svelte') then { default: HelpDialog }}
    <HelpDialog {controls} {onclose} />
  {/await}
{:else if dialog?.kind === 'ruling'}
  <RulingDialog {controls} {onclose} />
{:else if dialog?.kind === 'score'}
  {#await import('./dialogs/ScoreDialog.svelte') then { default: ScoreDialog }}
    <ScoreDialog {session} {onclose} />
  {/await}
{:else if dialog?.kind === 'players'}
  {#await import('./dialogs/PlayersDialog.svelte') then { default: PlayersDialog }}
    <PlayersDialog {session} {onclose} />
  {/await}
{:else if dialog?.kind === 'computer'}
  {#await import('./dialogs/ComputerDialog.svelte') then { default: ComputerDialog }}
    <ComputerDialog {session} {onclose} />
  {/await}
{:else if dialog?.kind === 'print'}
  {#await import('../../features/scenarios/print/PrintPackDialog.svelte') then { default: PrintPackDialog }}
    <PrintPackDialog battle={session.state} {onclose} />
  {/await}
{:else if dialog}
  {const Plain = $derived(PLAIN_DIALOGS[dialog.kind])}
  <Plain {session} {onclose} />
{/if}
