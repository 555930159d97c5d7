<script lang="ts">
  // The table, and under the thumb whatever the seat may do now. It fills a parent of a set height.
  import { createSubscriber } from 'svelte/reactivity';
  import type { Point } from '../../../../src-core/geometry/point';
  import { readyToAct } from '../../../../src-core/games/skedaddle/actions/offers';
  import type { BattleCommand } from '../../../../src-core/games/skedaddle/commands';
  import type { Option } from '../../../../src-core/games/skedaddle/figure-options';
  import { nextActor } from '../../../../src-core/games/skedaddle/flow/next-up';
  import { everyOption } from '../../../../src-core/games/skedaddle/options';
  import type { Battle } from '../../../../src-core/games/skedaddle/state/battle-state';
  import { seatOfFigure } from '../../../../src-core/games/skedaddle/state/players';
  import type { Phrase } from '../../../../src-core/geometry/phrase';
  import type { PhoneClient } from '../../../../src-core/phones/phone-client';
  import { showPhrase } from '../../../ui/units.svelte';
  import FigureCard from '../FigureCard.svelte';
  import ActionPanel from './ActionPanel.svelte';
  import BlastPanel from './BlastPanel.svelte';
  import ByHandPanel from './ByHandPanel.svelte';
  import { aimedAt, begin, beginPlacing, choiceOf, type Draft, needsNoThought, obviousDraft } from './draft';
  import { focusOf, marksOf, trialOf } from './draft-marks';
  import DraftPanel from './DraftPanel.svelte';
  import Latest from './Latest.svelte';
  import { resetBy } from './lapsing';
  import RollPanel from './RollPanel.svelte';

  const { client, battle, seatId }: { client: PhoneClient; battle: Battle; seatId: string } = $props();

  const subscribe = createSubscriber((update) => client.listen(update));
  const { pendingRoll, question, refusal, grants, takeBackLabel, log, eventsSoFar } = $derived.by(() => {
    subscribe();
    const { pendingRoll, question, refusal, grants, takeBackLabel, log, eventsSoFar } = client;
    return { pendingRoll, question, refusal, grants, takeBackLabel, log, eventsSoFar };
  });
  const view = $derived(battle);

  // Each lapses when the game moves on, so that nothing aimed at an old table is sent.
  let draft: Draft | null = $derived(resetBy(view, null));
  let pickedId: string | null = $derived(resetBy(view, null));
  let selectedId: string | null = $derived(resetBy(view, null));
  let whyNot: Phrase | null = $derived(resetBy(view, null));

  let byHandId = $state<string | null>(null);
  const isByHand = $derived(grants.byHand === true && byHandId !== null);

  const all = $derived(pendingRoll || question ? [] : everyOption(view, seatId));
  const ready = $derived(readyToAct(view).filter(({ id }) => all.some(({ figureId }) => figureId === id)));
  const actor = $derived(ready.find(({ id }) => id === (pickedId ?? nextActor(view)?.id)) ?? ready[0]);
  const offered = $derived(
    all.filter(({ type, figureId }) => !figureId || figureId === actor?.id || type === 'end-activation'),
  );
  const choice = $derived(draft ? choiceOf(view, draft) : undefined);
  const doing = $derived({ battle: view, actor: actor ?? nextActor(view), draft, choice });
  /** On another's card the map stays still, whole or as the player left it. */
  const isOwnFigure = $derived(doing.actor !== undefined && seatOfFigure(doing.actor) === seatId);
  const aim = $derived(trialOf(doing));
  const objection = $derived(refusal ? (refusal.phrase ?? refusal.reason) : whyNot);

  function send(command: BattleCommand): void {
    void client.run(command);
  }

  function change(next: Draft | null): void {
    draft = next;
    dismiss();
  }

  function dismiss(): void {
    whyNot = null;
    if (refusal) client.dismissRefusal();
  }

  function take(option: Option): void {
    dismiss();
    if (option.objection !== null && !grants.allowAnyway) return void (whyNot = option.objection);
    const begun = begin(option);
    if (begun.picked && needsNoThought(view, begun)) send(begun.picked.command);
    else draft = begun;
  }

  /** For a card in the hand that is aimed at a spot. */
  export function beginSpecial(cardId: string): void {
    const option = all.find((one) => one.cardId === cardId);
    if (option) take(option);
    else whyNot = 'That card must wait for the roll or the question.';
  }

  function tapTable(spot: Point, pieceId?: string): void {
    if (draft) return change(aimedAt(draft, spot, pieceId));
    if (isByHand) return void (byHandId = pieceId ?? byHandId);
    if (ready.some(({ id }) => id === pieceId)) pickedId = pieceId ?? null;
    change(actor ? obviousDraft(view, actor, offered, spot, pieceId) : null);
    selectedId = draft ? null : (pieceId ?? null);
  }
</script>

<div class="own-card">
  {#if view.mapped}
    <div class="map">
      {#await import('./SmallTable.svelte') then { default: SmallTable }}
        <SmallTable
          battle={view}
          marks={marksOf(doing, isByHand ? byHandId : selectedId)}
          {aim}
          focus={isByHand || !isOwnFigure ? [] : focusOf(doing)}
          ontap={tapTable}
        />
      {:catch}
        <p class="soft">The table could not be loaded. Reload this page.</p>
      {/await}
    </div>
  {:else}
    <div class="figure">
      {#if doing.actor}<FigureCard battle={view} figure={doing.actor} />{/if}
    </div>
  {/if}
  {#if !draft && !isByHand && !objection && !pendingRoll?.isYours}
    <div class="latest">
      <Latest events={eventsSoFar.length > 0 ? eventsSoFar : (log.at(-1)?.events ?? [])} />
    </div>
  {/if}
  {#if objection}
    <div class="refusal row" role="alert">
      <p class="grow">{showPhrase(objection)}</p>
      {#if refusal?.waivable}<button onclick={() => client.allowAnyway()}>Allow anyway</button>{/if}
      <button onclick={dismiss}>OK</button>
    </div>
  {/if}
  <section aria-label="Your move">
    {#if pendingRoll?.isYours}
      <RollPanel {client} roll={pendingRoll} />
    {:else if pendingRoll}
      <p class="soft">Waiting for the dice: {pendingRoll.request.purpose}.</p>
    {:else if offered.some(({ type }) => type === 'resolve-blast')}
      <BlastPanel battle={view} onsend={send} />
    {:else if draft && !question}
      <DraftPanel
        battle={view}
        {draft}
        {choice}
        spot={aim?.reading}
        mayOverrule={grants.allowAnyway === true}
        onchange={change}
        onsend={send}
      />
    {:else if isByHand && !question}
      <ByHandPanel
        battle={view}
        pieceId={byHandId ?? ''}
        onpick={(id) => (byHandId = id)}
        onplace={(id) => change(beginPlacing(view, id))}
        onsend={send}
      />
    {:else if !question}
      <ActionPanel
        battle={view}
        {actor}
        {ready}
        {offered}
        takeBackLabel={takeBackLabel && showPhrase(takeBackLabel)}
        onactor={(id) => (pickedId = id)}
        onoption={take}
        onbyhand={grants.byHand ? () => (byHandId = selectedId ?? doing.actor?.id ?? '') : undefined}
        ontakeback={() => client.takeBack()}
      />
    {/if}
  </section>
</div>

<style>
  .own-card {
    display: flex;
    flex-direction: column;
    height: 100%;
    min-height: 0;
  }
  .map {
    position: relative;
    flex: 1;
    min-height: 7rem;
  }
  .figure {
    flex: 1;
    min-height: 0;
    padding: 0.6rem 0.6rem 0;
    overflow-y: auto;
  }
  .latest {
    flex: none;
    height: 3.2rem;
    font-size: 0.9rem;
  }
  .refusal {
    padding: 0.4rem 0.7rem;
    background: var(--bad-wash);
    font-size: 0.95rem;
  }
  section {
    display: flex;
    flex-direction: column;
    gap: 0.45rem;
    min-height: 0;
    padding: 0.5rem 0.6rem;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  section:not(:has(*)) {
    display: none;
  }
  section :global(h2) {
    font-size: 1.05rem;
  }
  section :global(.body) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 0.35rem;
    overflow-y: auto;
  }
  section :global(.ends) {
    display: flex;
    gap: 0.4rem;
  }
  section :global(.ends > button) {
    flex: 2 1 0;
    min-width: 0;
    min-height: 3rem;
  }
  section :global(.ends > button + button) {
    flex-grow: 3;
  }
</style>
