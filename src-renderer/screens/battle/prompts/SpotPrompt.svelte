<script lang="ts">
  import type { SpotReading } from '../../../../src-core/games/skedaddle/actions/dragging';
  import { keptOnTable } from '../../../../src-core/games/skedaddle/state/pieces';
  import { nudged, pathKeyOf } from '../../../table/path-keys';
  import type { BattleControls } from '../../../features/battle/battle-controls.svelte';
  import type { SpotIntent } from '../../../features/battle/intent';
  import { addWaypoint } from '../../../features/battle/picking';
  import Objection from './Objection.svelte';
  import Prompt from './Prompt.svelte';
  import Working from './Working.svelte';

  const { controls, intent }: { controls: BattleControls; intent: SpotIntent } = $props();

  const { course, aim } = $derived(intent);
  const { label, notes = [], warnings = [], onRoof } = $derived<Partial<SpotReading>>(aim.reading ?? {});
  const isMove = $derived(intent.ghostId !== null);

  function switchRoof(): void {
    controls.begin({ ...intent, at: aim.spot ?? intent.from, course: { ...course, roof: !onRoof } });
  }

  function onkey(event: KeyboardEvent): boolean {
    const asked = pathKeyOf(event);
    const spot = nudged(aim.spot ?? intent.from, event);
    if (spot) controls.begin({ ...intent, at: keptOnTable(controls.battle.table, spot) });
    else if (asked === 'roof') switchRoof();
    else if (!isMove || !asked) return false;
    else if (asked === 'remove')
      controls.begin({ ...intent, course: { ...course, corners: course.corners.slice(0, -1) } });
    else if (aim.spot) addWaypoint(controls, aim.spot);
    return true;
  }
</script>

<Prompt
  {controls}
  name={intent.title}
  command={aim.spot ? intent.command(aim.spot, course) : undefined}
  rolls={intent.test !== undefined}
  {onkey}
>
  <div class="row">
    <h2 class="truncate">{intent.title}{label ? `: ${label}` : ''}</h2>
    {#if onRoof !== undefined}
      <button aria-pressed={onRoof} class={{ primary: onRoof }} onclick={switchRoof}>
        On the roof<kbd aria-hidden="true">R</kbd>
      </button>
    {/if}
  </div>
  {#if notes.length > 0}<p><strong>{notes.join(' · ')}</strong></p>{/if}
  {#if warnings.length > 0}<Objection reason={warnings.join(' · ')} />{/if}
  {#if notes.length === 0 || (!intent.test && warnings.length === 0)}
    <p class="soft">
      {#if intent.reach?.length}The tinted ground is in reach.{/if}
      Click the spot, or use the arrow keys (Shift for tenths) and Enter.
      {#if isMove}Shift-click or <kbd>W</kbd> adds a waypoint; <kbd>Backspace</kbd> takes it back.{/if}
    </p>
  {/if}
  {#if intent.test}<Working test={intent.test} />{/if}
</Prompt>

<style>
  button {
    flex: none;
    padding: 0.1rem 0.5rem;
  }
  .soft {
    font-size: 0.9rem;
  }
</style>
