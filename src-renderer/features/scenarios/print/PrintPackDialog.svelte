<script lang="ts">
  import type { Battle } from '../../../../src-core/games/skedaddle/state/battle-state';
  import type { Units } from '../../../../src-core/geometry/units';
  import { printPack } from '../../../../src-core/print/pack/pack';
  import { PACK_PARTS, type PackPart } from '../../../../src-core/print/pack/parts';
  import { savePdf } from '../../../services/files';
  import { pictureUrl } from '../../../services/picture-source';
  import Dialog from '../../../ui/Dialog.svelte';
  import { chosenPaper } from '../../../ui/paper.svelte';
  import PaperChoice from '../../../ui/PaperChoice.svelte';
  import PrintPreview from '../../../ui/PrintPreview.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import { chosenUnits } from '../../../ui/units.svelte';
  import { loadPortraits } from '../../characters/portraits';
  import { setUpPage } from './set-up-map/set-up-page';

  interface Props {
    battle: Battle;
    only?: PackPart[];
    note?: string;
    onclose: () => void;
  }

  const UNIT_OPTIONS: { value: Units; name: string }[] = [
    { value: 'inches', name: 'Inches' },
    { value: 'centimetres', name: 'Centimetres' },
  ];
  const SELECTORS: Record<PackPart, string> = {
    scenario: '.scenario',
    map: '.set-up',
    reference: '.quick',
    sheets: '.roster',
    specials: '.cards:has(.special)',
    activation: '.cards:has(.activation)',
    characters: '.cards:has(.character)',
    markers: '.markers',
    secrets: '.secret',
  };
  const UNTICKED: PackPart[] = ['characters', 'secrets'];

  const { battle, only, note, onclose }: Props = $props();

  const hasSecrets = $derived(Object.values(battle.scenario?.terms.secretBriefings ?? {}).some(Boolean));
  const offered = $derived(
    (Object.keys(PACK_PARTS) as PackPart[]).filter((part) => part !== 'secrets' || hasSecrets),
  );
  let parts = $derived(
    only ?? offered.filter((part) => !UNTICKED.includes(part) && (part !== 'map' || battle.mapped)),
  );
  /** The part ticked last, which could otherwise be added out of sight. */
  let shownPart = $state<PackPart>('scenario');
  let units = $state(chosenUnits());
  let hasBacks = $state(true);
  let showsZones = $state(true);
  let showsPicture = $state(true);
  let withPortraits = $state(true);
  let isSaving = $state(false);
  let loadedUrl = $state<string | null>(null);
  let portraits = $state.raw<Map<string, string>>();

  const hasDecks = $derived(parts.includes('specials') || parts.includes('activation'));
  const pack = $derived.by(() => {
    const paper = chosenPaper();
    return printPack(battle, {
      parts,
      paper,
      units,
      hasBacks,
      portraits: withPortraits ? portraits : undefined,
      map: () => setUpPage(battle, { paper, units, showsZones, pictureUrl: showsPicture ? loadedUrl : null }),
    });
  });

  $effect(() => {
    const { backdrop } = battle.table;
    if (backdrop) void pictureUrl(backdrop.picture).then((url) => (loadedUrl = url));
    void loadPortraits(battle.figures).then((loaded) => (portraits = loaded));
  });

  function toggle(part: PackPart): void {
    if (!parts.includes(part)) shownPart = part;
    parts = parts.includes(part) ? parts.filter((other) => other !== part) : [...parts, part];
  }

  async function save(): Promise<void> {
    if (isSaving) return;
    isSaving = true;
    const [first, second] = parts;
    const contents = first && !second ? PACK_PARTS[first].toLowerCase() : 'print pack';
    await savePdf(`${battle.title} ${contents}.pdf`, pack.html);
    isSaving = false;
  }
</script>

<Dialog title="Print pack" widthRem={72} {onclose}>
  <div class="pack">
    <div class="choices">
      <div class="scrolled">
        {#if note}<p class="soft">{note}</p>{/if}
        <div class="ticks" role="group" aria-label="Include">
          <h3 class="eyebrow">Include</h3>
          {#each offered as part (part)}
            <label class="check">
              <input
                type="checkbox"
                checked={parts.includes(part)}
                onchange={() => toggle(part)}
              />{PACK_PARTS[part]}
            </label>
          {/each}
        </div>
        <div class="ticks" role="group" aria-label="With">
          <h3 class="eyebrow">With</h3>
          <label class="check">
            <input type="checkbox" disabled={!hasDecks} bind:checked={hasBacks} />Card backs
          </label>
          <label class="check">
            <input type="checkbox" disabled={!parts.includes('map')} bind:checked={showsZones} />Deployment
            zones
          </label>
          {#if loadedUrl}
            <label class="check">
              <input type="checkbox" disabled={!parts.includes('map')} bind:checked={showsPicture} />The
              table’s picture
            </label>
          {/if}
          {#if portraits?.size}
            <label class="check"><input type="checkbox" bind:checked={withPortraits} />Portraits</label>
          {/if}
        </div>
        <div class="row wrap">
          <PaperChoice />
          <Segmented
            label="Units"
            options={UNIT_OPTIONS}
            value={units}
            onchange={(picked) => (units = picked)}
          />
        </div>
      </div>
      <p class="soft" aria-live="polite">
        {#if pack.twoSidedPages > 0}
          Print <strong>pages 1–{pack.twoSidedPages} on both sides</strong>, flipped on the long edge, and any
          others on one.
        {/if}
        {#if hasDecks || parts.includes('characters')}Print at 100%, not “fit to page”.{/if}
      </p>
      <button class="primary" disabled={parts.length === 0} aria-busy={isSaving} onclick={save}>
        {isSaving ? 'Saving…' : 'Save PDF'}
      </button>
    </div>
    {#if parts.length === 0}
      <p class="empty soft">Tick a part to see it here.</p>
    {:else}
      <PrintPreview html={pack.html} openAt={SELECTORS[shownPart]} />
    {/if}
  </div>
</Dialog>

<style>
  .pack {
    display: grid;
    grid-template: minmax(0, 1fr) / 22rem minmax(0, 1fr);
    gap: 1.1rem;
    height: calc(100vh - 7.5rem);
  }
  .choices,
  .scrolled {
    display: flex;
    flex-direction: column;
    gap: 0.9rem;
  }
  .scrolled {
    flex: 1;
    margin: -0.2rem;
    padding: 0.2rem;
    overflow-y: auto;
  }
  .ticks {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.45rem;
  }
  h3 {
    grid-column: 1 / -1;
  }
  .primary {
    padding-block: 0.65rem;
  }
  .empty {
    display: grid;
    place-content: center;
    border: 1px dashed var(--line);
    border-radius: var(--radius);
  }
</style>
