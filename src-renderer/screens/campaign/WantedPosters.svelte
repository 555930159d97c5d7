<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { mostWanted, type Veteran } from '../../../src-core/campaign/careers';
  import { type Paper } from '../../../src-core/print/pages/paper';
  import { formatCents } from '../../../src-core/reading/money';
  import type { CampaignSession } from '../../services/campaign-session';
  import { savePdf } from '../../services/files';
  import { pictureUrl } from '../../services/picture-source';
  import PrintPreview from '../../ui/PrintPreview.svelte';
  import { chosenPaper } from '../../ui/paper.svelte';
  import PaperChoice from '../../ui/PaperChoice.svelte';
  import EmptyNote from './EmptyNote.svelte';

  const { session }: { session: CampaignSession } = $props();

  const paper = $derived(chosenPaper());
  const leftOutIds = new SvelteSet<string>();
  const wanted = $derived(mostWanted(session.state));
  const printed = $derived(wanted.filter(({ member }) => !leftOutIds.has(member.id)));
  const page = $derived(printed.length > 0 ? render(printed, session.state.name, paper) : null);

  async function render(outlaws: Veteran[], territory: string, size: Paper): Promise<string> {
    const { wantedPostersPage } = await import('../../../src-core/print/pages/wanted-poster');
    const posters = await Promise.all(
      outlaws.map(async (outlaw) => ({
        ...outlaw,
        portraitUrl: outlaw.member.portrait && (await pictureUrl(outlaw.member.portrait)),
      })),
    );
    return wantedPostersPage(posters, territory, size);
  }

  async function save(): Promise<void> {
    const subject = printed.length === 1 ? printed[0]?.member.name : session.state.name;
    if (page) await savePdf(`Wanted - ${subject}.pdf`, await page);
  }
</script>

<h1 class="display">Wanted</h1>
{#if wanted.length > 0}
  <div class="columns">
    <div class="panel stack">
      {#each wanted as { member: { id, name }, warband, career } (id)}
        <label class="check">
          <input
            type="checkbox"
            checked={!leftOutIds.has(id)}
            onchange={() => leftOutIds.delete(id) || leftOutIds.add(id)}
          />
          <span class="grow truncate"><strong>{name}</strong> <span class="soft">{warband.name}</span></span>
          <span class="display">{formatCents(career.bountyCents)}</span>
        </label>
      {/each}
      <div class="row">
        <PaperChoice />
        <button class="primary grow" disabled={!page} onclick={save}>Save PDF</button>
      </div>
    </div>
    <div class="preview">
      {#await page then html}
        {#if html}<PrintPreview {html} />{:else}<EmptyNote title="No poster">
            Tick someone to print.
          </EmptyNote>{/if}
      {/await}
    </div>
  </div>
{:else}
  <EmptyNote title="Nobody is wanted">
    An outlaw who kills and gets away earns a bounty, and a poster. You can also set a bounty under
    Characters.
  </EmptyNote>
{/if}

<style>
  .columns {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 66vh;
    gap: 0.8rem;
    min-height: 0;
  }
  .panel {
    align-self: start;
    max-height: 100%;
    overflow: auto;
  }
</style>
