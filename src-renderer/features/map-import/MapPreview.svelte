<script lang="ts">
  import type { Point } from '../../../src-core/geometry/point';
  import type { VttMap } from '../../../src-core/formats/universal-vtt';

  const { map, picture }: { map: VttMap; picture: Blob | null } = $props();

  let href = $state<string>();

  $effect(() => {
    if (!picture) return;
    const url = URL.createObjectURL(picture);
    href = url;
    return () => {
      href = undefined;
      URL.revokeObjectURL(url);
    };
  });

  function pathOf(lines: readonly (readonly Point[])[], ending = ''): string {
    return lines.map((line) => `M${line.map(({ x, y }) => `${x} ${y}`).join('L')}${ending}`).join('');
  }

  const openingPath = (kind: 'door' | 'window', open: boolean): string =>
    pathOf(map.openings.filter((one) => one.kind === kind && one.open === open).map(({ ends }) => ends));
  const layers = $derived(
    [
      { name: 'Object', kind: 'object', path: pathOf(map.objects, 'Z') },
      { name: 'Wall', kind: 'wall', path: pathOf(map.walls) },
      { name: 'Shut door', kind: 'door', path: openingPath('door', false) },
      { name: 'Open door', kind: 'door open', path: openingPath('door', true) },
      { name: 'Window', kind: 'window', path: openingPath('window', true) },
    ].filter(({ path }) => path !== ''),
  );
</script>

<!-- Pale lines in a dark casing read on any picture, so the preview is dark in either theme. -->
<figure data-theme="dark">
  <svg
    class="map"
    viewBox="0 0 {map.widthCells} {map.heightCells}"
    role="img"
    aria-label="Preview of the map"
  >
    <svg width={map.widthCells} height={map.heightCells}>
      <rect width="100%" height="100%" />
      {#if href}<image {href} width="100%" height="100%" preserveAspectRatio="none" />{/if}
      {#each layers as { kind, path } (kind)}
        <path class={[kind, 'casing']} d={path} />
        <path class={kind} d={path} />
      {/each}
    </svg>
  </svg>
  <figcaption class="row wrap soft">
    {#each layers as { name, kind } (kind)}
      <span class="row">
        <svg class="key" aria-hidden="true"><path class={kind} d="M0 5h26" /></svg>{name}
      </span>
    {/each}
  </figcaption>
</figure>

<style>
  figure {
    margin: 0;
    padding: 0.5rem;
    border-radius: var(--radius);
    background: var(--ground-deep);
  }
  .map {
    display: block;
    width: 100%;
    height: min(26rem, 58vh);
  }
  rect {
    fill: var(--parchment-shade);
  }
  path {
    --width: 3px;
    fill: none;
    stroke: var(--side-blue-text);
    stroke-linejoin: round;
    stroke-width: var(--width);
    vector-effect: non-scaling-stroke;
  }
  .object {
    --width: 1.5px;
    stroke: var(--side-green-text);
  }
  .door {
    --width: 7px;
    stroke: var(--accent);
  }
  .window {
    --width: 5px;
    stroke: var(--text);
  }
  .open:not(.casing) {
    stroke-dasharray: 3 3;
  }
  .casing {
    stroke: var(--ink);
    stroke-width: calc(var(--width) + 2px);
  }
  figcaption {
    justify-content: center;
    gap: 1rem;
    margin-top: 0.4rem;
    font-size: 0.88rem;
  }
  .key {
    width: 26px;
    height: 10px;
  }
</style>
