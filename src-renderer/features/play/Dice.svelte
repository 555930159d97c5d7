<script lang="ts">
  interface Props {
    sides: number;
    faces: readonly number[];
    /** The lowest face that passes. */
    needs?: number;
  }

  const { sides, faces, needs }: Props = $props();

  const SQUARE = '4,4 28,4 28,28 4,28';
  const OUTLINES: Record<number, string> = {
    4: '16,1 31,27 1,27',
    8: '16,1 31,16 16,31 1,16',
    10: '16,1 30,13 30,20 16,31 2,20 2,13',
    12: '16,1.5 30.5,12 25,29 7,29 1.5,12',
    20: '16,1 29,8.5 29,23.5 16,31 3,23.5 3,8.5',
  };

  function verdictOn(face: number): 'passes' | 'fails' | null {
    if (needs === undefined) return null;
    return face >= needs ? 'passes' : 'fails';
  }
</script>

<span class="dice">
  {#each faces as face, index (index)}
    {const verdict = $derived(verdictOn(face))}
    <svg
      viewBox="0 0 34 32"
      class={verdict}
      role="img"
      aria-label="D{sides}: {face}{verdict ? `, ${verdict}` : ''}"
    >
      <polygon points={OUTLINES[sides] ?? SQUARE} />
      <text x="16" y={sides === 4 ? 24 : 22}>{face}</text>
      {#if verdict}
        <circle cx="28" cy="26" r="6" />
        <path d={verdict === 'passes' ? 'M25 26l2.2 2.4L31 23.6' : 'M25.6 23.6l4.8 4.8m0-4.8l-4.8 4.8'} />
      {/if}
    </svg>
  {/each}
</span>

<style>
  .dice {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 0.15em;
    vertical-align: middle;
  }
  .dice:empty {
    display: none;
  }
  svg {
    height: 1.9em;
  }
  polygon {
    fill: var(--parchment);
    stroke: light-dark(var(--ink), var(--parchment-shade));
    stroke-linejoin: round;
    stroke-width: 1.6;
  }
  text {
    fill: var(--ink);
    font-size: 17px;
    font-weight: 800;
    text-anchor: middle;
  }
  circle {
    fill: var(--good);
  }
  path {
    fill: none;
    stroke: var(--ground);
    stroke-linecap: round;
    stroke-width: 1.8;
  }
  .fails polygon {
    fill: var(--raised);
    stroke: light-dark(var(--line), var(--text-soft));
  }
  .fails text {
    fill: var(--text);
  }
  .fails circle {
    fill: var(--bad);
  }
</style>
