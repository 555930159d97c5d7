<script lang="ts">
  import { axisTicks, spreadLabels } from './chart-scale';

  interface Props {
    /** Each has a total before the first battle, and one after each. */
    series: { name: string; style: number; totals: number[] }[];
    /** Taken in turn, by each series' style. */
    colours: string[];
    battles: string[];
    format: (total: number) => string;
  }

  const DASHES = ['none', '9 5', '2 5', '12 4 2 4', '5 9'];
  const MARKERS = [
    'M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0',
    'M-5-5h10v10H-5z',
    'M0-7 7 5H-7z',
    'M0-7 7 0 0 7-7 0z',
    'M0 7 7-5H-7z',
  ];
  const MOST_BATTLE_LABELS = 15;

  const { series, colours, battles, format }: Props = $props();

  let width = $state(0);
  let height = $state(0);
  const [left, right, top, bottom] = $derived([width * 0.07, width * 0.78, height * 0.06, height * 0.88]);
  const ticks = $derived(axisTicks(series.flatMap(({ totals }) => totals)));
  const lines = $derived(
    series
      .map((line) => ({ ...line, last: line.totals.at(-1) ?? 0 }))
      .sort((first, second) => second.last - first.last),
  );
  const labelYs = $derived(
    spreadLabels(
      lines.map(({ last }) => y(last)),
      Math.min(26, bottom / lines.length),
      bottom,
    ),
  );
  const labelEvery = $derived(Math.ceil(battles.length / MOST_BATTLE_LABELS));

  function x(battle: number): number {
    return left + ((right - left) * battle) / battles.length;
  }

  function y(total: number): number {
    const [least, most] = [Math.min(...ticks), Math.max(...ticks)];
    return bottom - ((bottom - top) * (total - least)) / (most - least);
  }
</script>

<div bind:clientWidth={width} bind:clientHeight={height}>
  <svg
    role="img"
    aria-label="Running totals. {lines
      .map(({ name, totals }) => `${name}: ${totals.slice(1).map(format).join(', ')}`)
      .join('. ')}"
  >
    {#each ticks as tick (tick)}
      <line x1={left} x2={right} y1={y(tick)} y2={y(tick)} />
      <text x={left - 10} y={y(tick)} text-anchor="end">{format(tick)}</text>
    {/each}
    {#each ['Start', ...battles] as title, battle (battle)}
      {#if battle % labelEvery === 0}
        <text x={x(battle)} y={height * 0.96} text-anchor="middle">
          <title>{title}</title>{battle || title}
        </text>
      {/if}
    {/each}
    {#each lines as { name, style, totals, last }, index (style)}
      {const marker = $derived(MARKERS[style % MARKERS.length])}
      <g style:color="var(--side-{colours[style % colours.length]}-text)">
        <polyline
          points={totals.map((total, battle) => `${x(battle)},${y(total)}`).join(' ')}
          stroke-dasharray={DASHES[style % DASHES.length]}
        />
        {#each totals.slice(1) as total, battle (battle)}
          <path d={marker} transform="translate({x(battle + 1)} {y(total)})">
            <title>{name}: {format(total)} after {battles[battle]}</title>
          </path>
        {/each}
        <path d={marker} transform="translate({right + 26} {labelYs[index]})" />
        <text x={right + 40} y={labelYs[index]}>{format(last)} · {name}</text>
      </g>
    {/each}
  </svg>
</div>

<style>
  div {
    position: relative;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  line {
    stroke: var(--line);
  }
  text {
    fill: var(--text-soft);
    font-size: 0.9rem;
    dominant-baseline: central;
  }
  g :is(text, path) {
    fill: currentColor;
    font-size: 1rem;
    font-weight: 650;
  }
  polyline {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.5;
  }
</style>
