<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Store from '@lucide/svelte/icons/store';
  import Swords from '@lucide/svelte/icons/swords';
  import Trophy from '@lucide/svelte/icons/trophy';
  import Users from '@lucide/svelte/icons/users';
  import { onMount, untrack } from 'svelte';
  import { findAftermath } from '../../../src-core/campaign/aftermath';
  import type { CampaignSession } from '../../services/campaign-session';
  import { app } from '../../services/app-state.svelte';
  import MarkTag from '../../ui/MarkTag.svelte';
  import AftermathGuide from './aftermath/AftermathGuide.svelte';
  import BattleList from './BattleList.svelte';
  import './campaign.css';
  import Characters from './Characters.svelte';
  import Ledger from './Ledger.svelte';
  import Standings from './Standings.svelte';
  import Town from './Town.svelte';
  import WantedPosters from './WantedPosters.svelte';

  const PAGES = [
    { name: 'Battles', Icon: Swords, Page: null },
    { name: 'Standings', Icon: Trophy, Page: Standings },
    { name: 'Characters', Icon: Users, Page: Characters },
    { name: 'Town', Icon: Store, Page: Town },
    { name: 'Ledger', Icon: BookOpen, Page: Ledger },
    { name: 'Wanted', Icon: ScrollText, Page: WantedPosters },
  ] as const;

  const { session, battleIdToSettle }: { session: CampaignSession; battleIdToSettle?: string } = $props();

  let page = $state.raw<(typeof PAGES)[number]>(PAGES[0]);
  /** Starts on an aftermath that was left unfinished. */
  let battleId = $state(
    untrack(
      () => session.state.chronicle.aftermaths.findLast(({ status }) => status !== 'settled')?.battleId,
    ),
  );
  const aftermath = $derived(battleId === undefined ? undefined : findAftermath(session.state, battleId));

  /** An aftermath outlives its battle, so one that cannot be read is no failure. */
  const reading = $derived.by(() => {
    void app.libraryRevision;
    return battleId === undefined
      ? undefined
      : app.readBattle(battleId).then(
          ({ state }) => state,
          () => undefined,
        );
  });

  function settle(id: string): Promise<void> {
    page = PAGES[0];
    battleId = id;
    return app.reporting('This battle could not be read', async () => {
      if (findAftermath(session.state, id)) return;
      const { state: battle } = await app.readBattle(id);
      // A campaign's first aftermath is rolled as its battle was. After that the players' choice stands.
      const { dice } = battle.chance;
      const { chance, chronicle } = session.state;
      if (dice === 'real' && chance.dice !== dice && chronicle.aftermaths.length === 0) {
        session.run({ area: 'chronicle', type: 'set-dice', dice });
      }
      session.run({ area: 'chronicle', type: 'begin-aftermath', battleId: id, battle });
    });
  }

  onMount(() => {
    if (battleIdToSettle !== undefined) void settle(battleIdToSettle);
  });

  function turnTo(next: typeof page): void {
    if (next === page || aftermath?.status === 'settled') battleId = undefined;
    page = next;
  }
</script>

<div class="chronicle">
  <nav aria-label="Campaign">
    {#each PAGES as entry (entry.name)}
      <button class="quiet" aria-pressed={entry === page} onclick={() => turnTo(entry)}>
        <entry.Icon />{entry.name}
      </button>
    {/each}
    <p class="soft">
      <MarkTag mark="house" /> Campaigns are Sidewinder’s own rules. Change them on the Rules screen.
    </p>
  </nav>
  <div class="page">
    {#if page.Page}
      <page.Page {session} />
    {:else if aftermath}
      {#await reading then battle}
        <AftermathGuide {session} {aftermath} {battle} onleave={() => (battleId = undefined)} />
      {/await}
    {:else}
      <BattleList {session} onsettle={settle} />
    {/if}
  </div>
</div>

<style>
  .chronicle {
    display: grid;
    grid-template: minmax(0, 1fr) / 11rem minmax(0, 1fr);
  }
  nav {
    display: flex;
    flex-direction: column;
    gap: 0.2rem;
    padding: 0.8rem;
    border-right: 1px solid var(--line);
  }
  button.quiet {
    justify-content: flex-start;
    gap: 0.6rem;
    padding: 0.55rem 0.7rem;
    font-size: 1.05rem;
  }
  button[aria-pressed='true'] {
    box-shadow: inset 3px 0 var(--accent);
  }
  p {
    margin-top: auto;
    font-size: 0.85rem;
  }
  .page {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.7rem;
    padding: 0.8rem 1.1rem;
    overflow: auto;
  }
</style>
