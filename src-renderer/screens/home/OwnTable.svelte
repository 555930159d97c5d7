<script lang="ts">
  import { untrack } from 'svelte';
  import { beginTimeline } from '../../../src-core/engine/history';
  import { isMapName } from '../../../src-core/formats/map-name';
  import type { Battle } from '../../../src-core/games/skedaddle/state/battle-state';
  import { skedaddle } from '../../../src-core/games/skedaddle/game';
  import type { Layout } from '../../../src-core/games/skedaddle/rules/ready-town';
  import type { RuleSet } from '../../../src-core/games/skedaddle/state/rule-set';
  import { quickGunfight } from '../../../src-core/games/skedaddle/turn/setup';
  import BackdropDialog from '../../features/backdrop/BackdropDialog.svelte';
  import MapImportDialog from '../../features/map-import/MapImportDialog.svelte';
  import { GameSession } from '../../services/game-session.svelte';
  import type { TableSize } from '../../table/viewport';

  interface Props {
    rules: RuleSet;
    size: TableSize;
    file: File;
    onpick: (layout: Layout) => void;
    onclose: () => void;
  }

  const { rules, size, file, onpick, onclose }: Props = $props();

  function emptyBattle(): Battle {
    const { widthInches, heightInches } = size;
    const table = { widthInches, heightInches, terrain: [], backdrop: null };
    return { ...quickGunfight(rules, 'empty'), table, figures: [], horses: [], snakes: [] };
  }

  // The dialogs edit a battle's table, so they are lent one that is never saved.
  const empty = untrack(emptyBattle);
  const session = new GameSession(skedaddle, beginTimeline(empty), () => Promise.resolve());
  const Importer = $derived(isMapName(file.name) ? MapImportDialog : BackdropDialog);

  function finish(): void {
    const { table } = session.state;
    if (table !== empty.table) onpick({ ...table, name: 'Our Town', mark: 'yours', horses: [], snakes: [] });
    onclose();
  }
</script>

<Importer {session} {file} onclose={finish} />
