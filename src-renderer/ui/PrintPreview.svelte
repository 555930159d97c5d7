<script lang="ts">
  /** The wider paper, with room for a margin and a scrollbar. */
  const PAGE_WIDTH_PIXELS = 864;

  interface Props {
    html: string;
    /** A selector for the part of the page to open at. */
    openAt?: string;
  }

  const { html, openAt }: Props = $props();

  let widthPixels = $state(PAGE_WIDTH_PIXELS);
  const scale = $derived(widthPixels / PAGE_WIDTH_PIXELS || 1);

  function onload({ currentTarget }: Event): void {
    const frame = currentTarget as HTMLIFrameElement;
    const page = frame.contentDocument;
    if (openAt) frame.contentWindow?.scrollTo(0, page?.querySelector<HTMLElement>(openAt)?.offsetTop ?? 0);
    // Keys pressed in the page do not reach the dialog around it.
    page?.addEventListener(
      'keydown',
      ({ key }) => key === 'Escape' && frame.closest('dialog')?.requestClose(),
    );
  }
</script>

<div class="preview" bind:clientWidth={widthPixels}>
  <iframe
    title="Preview"
    sandbox="allow-same-origin"
    {onload}
    srcdoc={html}
    style:width="{PAGE_WIDTH_PIXELS}px"
    style:height="{100 / scale}%"
    style:scale
  ></iframe>
</div>

<style>
  /* Fills a parent that has a height, and takes most of the window's in one that has none. */
  .preview {
    position: relative;
    width: 100%;
    height: 100%;
    min-height: 60vh;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--parchment-shade);
  }
  iframe {
    position: absolute;
    border: 0;
    color-scheme: light;
    transform-origin: 0 0;
  }
</style>
