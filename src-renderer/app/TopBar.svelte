<script lang="ts">
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
  import Book from '@lucide/svelte/icons/book-marked';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import SunMoon from '@lucide/svelte/icons/sun-moon';
  import Tv from '@lucide/svelte/icons/tv-minimal';
  import LibraryNotices from './backups/LibraryNotices.svelte';
  import { app } from '../services/app-state.svelte';
  import DialogButton from '../ui/DialogButton.svelte';
  import UndoRedo from '../features/play/UndoRedo.svelte';
  import { navigation } from '../services/navigation.svelte';
  import { phoneSeats } from '../services/phone-seats.svelte';
  import type { TabScreen } from '../services/route';

  const SAVE_WORDS = { saved: '✓ Saved', saving: 'Saving…', failed: '⚠ Not saved' };

  const tabs: { screen: TabScreen; name: string; disabled?: boolean }[] = $derived([
    { screen: 'home', name: 'Home' },
    { screen: 'table', name: 'Table', disabled: !app.current },
    { screen: 'warbands', name: 'Warbands' },
    { screen: 'scenarios', name: 'Scenarios' },
    { screen: 'campaign', name: 'Campaign' },
    { screen: 'rules', name: 'Rules' },
    { screen: 'saloon', name: 'Saloon' },
  ]);
  const statuses = $derived(app.sessions.map(({ saveStatus }) => saveStatus));
  const status = $derived(
    statuses.find(({ kind }) => kind === 'failed') ??
      statuses.find(({ kind }) => kind === 'saving') ??
      statuses[0],
  );

  let isChoosingCampaign = $state(false);
</script>

<header class="row">
  <span class="logo display">Sidewinder</span>
  <nav aria-label="Screens">
    {#each tabs as { screen, name, disabled } (screen)}
      <button
        aria-current={navigation.screen === screen ? 'page' : undefined}
        {disabled}
        onclick={() => navigation.show(screen)}
      >
        {name}
      </button>
    {/each}
  </nav>
  {#if navigation.screen === 'table' && app.current}
    {const { session } = $derived(app.current)}
    {const { title, progress } = $derived(session.summary)}
    <h1 title="{title} · {progress}">
      <span class="truncate">{title}</span> · <strong class="truncate">{progress}</strong>
    </h1>
    <UndoRedo {session} />
  {:else}
    <button class="quiet campaigns" title="Campaigns" onclick={() => (isChoosingCampaign = true)}>
      <Book /><span class="visually-hidden">Campaigns:</span>
      <span class="truncate">{app.campaign?.session.state.name ?? 'Choose a campaign'}</span>
    </button>
    {#if app.campaign && !['home', 'replay', 'saloon', 'trial'].includes(navigation.screen ?? '')}
      <UndoRedo session={app.campaign.session} />
    {/if}
  {/if}
  <div class="row tools">
    {#if app.battle || phoneSeats.areInvited}
      <DialogButton label="Invite phones" load={() => import('../features/phones/InviteDialog.svelte')}>
        <Smartphone />
        {#if phoneSeats.areInvited}
          {#await import('../features/phones/PhoneCount.svelte') then { default: PhoneCount }}<PhoneCount
            />{/await}
        {:else}
          <span class="wide-only">Phones</span>
        {/if}
      </DialogButton>
    {/if}
    <DialogButton
      label="Display"
      title="Show the battle on a TV or projector"
      load={() => import('../features/display/DisplayDialog.svelte')}
    >
      <Tv /><span class="wide-only">Display</span>
    </DialogButton>
    <DialogButton label="Theme" title="Dark or light theme" load={() => import('./ThemeDialog.svelte')}>
      <SunMoon />
    </DialogButton>
    <DialogButton label="Backups" load={() => import('./backups/BackupsDialog.svelte')}>
      <ArchiveRestore />
    </DialogButton>
  </div>
  {#if status}
    <p role="status" aria-label="Saving" class={status.kind}>{SAVE_WORDS[status.kind]}</p>
  {/if}
</header>
<LibraryNotices />
{#if isChoosingCampaign}
  {#await import('./CampaignsDialog.svelte') then { default: CampaignsDialog }}
    <CampaignsDialog onclose={() => (isChoosingCampaign = false)} />
  {/await}
{/if}

<style>
  header {
    flex: none;
    height: 3rem;
    padding: 0 1rem;
    border-bottom: 1px solid var(--line);
    background: var(--ground-deep);
  }
  .logo {
    color: var(--accent-text);
    font-size: 1.3rem;
  }
  nav {
    display: flex;
    align-self: stretch;
    margin: 0 auto 0 0.6rem;
  }
  nav button {
    padding-inline: 0.5rem;
    border: 0;
    border-radius: 0;
    background: none;
    color: var(--text-soft);
    font-weight: 500;
    outline-offset: -3px;
  }
  nav button:hover:enabled,
  nav button[aria-current] {
    color: var(--text);
  }
  nav button[aria-current] {
    box-shadow: inset 0 -2px var(--accent);
    font-weight: 700;
  }
  .tools {
    flex: none;
    gap: 0;
  }
  @media (width < 1400px) {
    .wide-only {
      display: none;
    }
  }
  .campaigns {
    min-width: 0;
    max-width: 16rem;
    color: var(--text);
  }
  h1 strong {
    flex-shrink: 0;
    max-width: 14rem;
  }
  h1 {
    display: flex;
    gap: 0.3em;
    min-width: 0;
    margin-left: 0.8rem;
    font: inherit;
  }
  [role='status'] {
    flex: none;
    min-width: 4.2rem;
    color: var(--text-soft);
    text-align: right;
  }
  [role='status'].saved {
    color: var(--good);
  }
  [role='status'].failed {
    color: var(--bad);
    font-weight: 700;
  }
</style>
