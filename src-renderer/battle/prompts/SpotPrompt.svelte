<script lang="ts">
  import { keptOnTable } from '../../../src-core/skedaddle/pieces';
  import type { BattleControls } from '../battle-controls.svelte';
  import type { SpotIntent } from '../intent';
  import Prompt from './Prompt.svelte';
  import Working from './Working.svelte';

  const { controls, intent }: { controls: BattleControls; intent: SpotIntent } = $props();

  const ARROWS: Record<string, [number, number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };
  const FINE_STEP_INCHES = 0.1;

  function onkey({ key, shiftKey }: KeyboardEvent): boolean {
    const arrow = ARROWS[key];
    if (!arrow) return false;
    const [{ x, y }, inches] = [intent.at ?? intent.from, shiftKey ? FINE_STEP_INCHES : 1];
    const at = keptOnTable(controls.battle.table, { x: x + arrow[0] * inches, y: y + arrow[1] * inches });
    controls.begin({ ...intent, at });
    return true;
  }
</script>

<Prompt
  {controls}
  name={intent.title}
  command={intent.at ? intent.command(intent.at) : undefined}
  rolls={intent.test !== undefined}
  {onkey}
>
  <h2>{intent.title}{intent.at ? `: ${intent.read(intent.at).label}` : ''}</h2>
  <p class="soft">Click the spot, or aim with the arrow keys (hold Shift for tenths) and press Enter.</p>
  {#if intent.test}<Working test={intent.test} />{/if}
</Prompt>
