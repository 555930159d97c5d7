<script lang="ts">
  // A name that shows its text when it is pointed at, tapped or tabbed to.
  import { on } from 'svelte/events';
  import { clamp } from '../../src-core/numbers';

  interface Props {
    name: string;
    text: string;
    /** False inside a control, which may hold no other stop for the keyboard. */
    tabbable?: boolean;
  }

  const { name, text, tabbable = true }: Props = $props();

  const GAP_PIXELS = 6;

  let term: HTMLElement;
  let isShown = $state(false);

  function hide(): void {
    isShown = false;
  }

  function together(...unbinders: (() => void)[]): () => void {
    return () => unbinders.forEach((unbind) => unbind());
  }

  /** A finger leaves as soon as it lifts, so only a mouse's leaving counts. */
  function listen(element: HTMLElement): () => void {
    return together(
      ...(['pointerenter', 'click', 'focus'] as const).map((type) =>
        on(element, type, () => (isShown = true)),
      ),
      on(element, 'pointerleave', ({ pointerType }) => pointerType !== 'touch' && hide()),
      on(element, 'blur', hide),
    );
  }

  /** In the top layer, where no panel or dialog clips it. */
  function float(tip: HTMLElement): () => void {
    const place = (): void => {
      const { left, top, bottom } = term.getBoundingClientRect();
      const fitsBelow = bottom + tip.offsetHeight + 2 * GAP_PIXELS <= innerHeight;
      tip.style.left = `${clamp(left, GAP_PIXELS, innerWidth - tip.offsetWidth - GAP_PIXELS)}px`;
      tip.style.top = `${fitsBelow ? bottom + GAP_PIXELS : Math.max(0, top - tip.offsetHeight - GAP_PIXELS)}px`;
    };
    tip.showPopover();
    place();
    return together(
      on(window, 'scroll', place, { capture: true }),
      on(window, 'keydown', hide, { capture: true }),
      on(window, 'pointerdown', ({ target }) => target !== term && hide(), { capture: true }),
    );
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<span class="term" tabindex={tabbable ? 0 : undefined} bind:this={term} {@attach listen}>
  {name}{#if isShown}<span role="tooltip" popover="manual" {@attach float}><b>{name}</b> {text}</span>{/if}
</span>

<style>
  .term {
    position: relative;
    text-decoration: underline dotted;
    text-underline-offset: 0.18em;
    cursor: help;
  }
  [popover] {
    inset: auto;
    width: max-content;
    max-width: min(21rem, 90vw);
    margin: 0;
    padding: 0.45rem 0.7rem;
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--ink);
    box-shadow: 0 0.3rem 1rem var(--shadow);
    color: var(--parchment);
    font: 400 1rem/1.3 var(--font-text);
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
    pointer-events: none;
  }
  b {
    display: block;
    color: var(--accent);
  }
</style>
