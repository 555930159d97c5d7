<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive';
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Upload from '@lucide/svelte/icons/upload';
  import type { GameListing } from '../../src-core/host/host';
  import { MAX_NAME_LENGTH } from '../../src-core/reading/names';
  import { savedWhen } from '../ui/saved-when';
  import { app } from '../services/app-state.svelte';
  import { host } from '../services/host';
  import Dialog from '../ui/Dialog.svelte';
  import { fileDrop } from '../ui/file-drop';
  import FileButton from '../ui/FileButton.svelte';
  import TextField from '../ui/TextField.svelte';
  import {
    createCampaign,
    duplicateCampaign,
    exportCampaign,
    importCampaign,
  } from '../services/campaign-library';

  const { onclose }: { onclose: () => void } = $props();

  let stored = $state.raw<GameListing[]>([]);
  let newName = $state('');

  $effect(() => {
    const revision = app.libraryRevision;
    void app.reporting('Your campaigns could not be listed', async () => {
      const latest = await host.listCampaigns({});
      if (revision === app.libraryRevision) stored = latest;
    });
  });

  const listings = $derived(
    stored
      .map((listing) =>
        listing.ref.campaign === app.campaign?.id ? { ...listing, ...app.campaign.session.summary } : listing,
      )
      .sort((first, second) => first.title.localeCompare(second.title)),
  );
  const groups = $derived([
    { heading: 'In play', rows: listings.filter(({ finished }) => !finished) },
    { heading: 'Archived', rows: listings.filter(({ finished }) => finished) },
  ]);

  function create(event: SubmitEvent): void {
    event.preventDefault();
    void createCampaign(newName.trim() || 'New campaign');
    newName = '';
  }
</script>

<Dialog title="Campaigns" widthRem={52} {onclose}>
  <div class="columns" {@attach fileDrop(importCampaign)}>
    <div class="stack list">
      {#each groups.filter(({ rows }) => rows.length > 0) as { heading, rows } (heading)}
        <h3 class="eyebrow">{heading}</h3>
        <ul aria-label={heading}>
          {#each rows as { ref, title, progress, savedAt, problem } (ref.campaign)}
            <li>
              <button
                aria-pressed={ref.campaign === app.campaign?.id}
                onclick={() => app.openCampaign(ref.campaign)}
              >
                <strong class="truncate">{problem ? ref.campaign : title}</strong>
                <span class="soft">{progress} · {savedWhen(savedAt, Date.now())}</span>
              </button>
            </li>
          {/each}
        </ul>
      {/each}
    </div>
    <div class="stack">
      {#if app.campaign}
        {const { id, session } = $derived(app.campaign)}
        {const { name, archived } = $derived(session.state)}
        <h3 class="eyebrow">The open campaign</h3>
        <TextField
          label="Campaign name"
          value={name}
          maxLength={MAX_NAME_LENGTH}
          oncommit={(text) => text && session.run({ area: 'campaign', type: 'rename', name: text })}
        />
        <div class="row wrap">
          <button onclick={() => duplicateCampaign(id, name)}><Copy /> Duplicate</button>
          <button onclick={() => session.run({ area: 'campaign', type: 'archive', archived: !archived })}>
            <Archive />
            {archived ? 'Unarchive' : 'Archive'}
          </button>
          <button onclick={() => exportCampaign(id, name)}><Download /> Export</button>
        </div>
        <p class="soft">An export is one .sidewinder file, with the warbands, rules, battles and pictures.</p>
      {/if}
      <h3 class="eyebrow another">Another campaign</h3>
      <form class="row" onsubmit={create}>
        <input
          class="grow"
          aria-label="Name of the new campaign"
          placeholder="Name"
          maxlength={MAX_NAME_LENGTH}
          bind:value={newName}
        />
        <button class="primary">Start a campaign</button>
      </form>
      <FileButton accept=".sidewinder" onfile={importCampaign}>
        <Upload /> Import a .sidewinder file
      </FileButton>
    </div>
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1.2fr);
    gap: 1.4rem;
  }
  .list {
    grid-template-columns: minmax(0, 1fr);
    max-height: 26rem;
    overflow-y: auto;
  }
  li button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    width: 100%;
    margin-bottom: 0.3rem;
    outline-offset: -3px;
    text-align: left;
  }
  li span {
    font-weight: 400;
  }
  .another {
    padding-top: 0.8rem;
    border-top: 1px solid var(--line);
  }
</style>
