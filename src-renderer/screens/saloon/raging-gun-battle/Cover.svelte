<script lang="ts">
  import GunArt from './GunArt.svelte';

  const CARDS = [
    { degrees: -24, suit: 'var(--side-blue)' },
    { degrees: 24, suit: 'var(--side-green)' },
    { degrees: 0, suit: 'var(--ink)' },
  ];
  const HOLES = [
    [38, 52],
    [58, 30],
    [262, 44],
    [246, 214],
    [44, 206],
  ];
</script>

<svg viewBox="0 0 300 250" preserveAspectRatio="xMidYMid slice">
  <rect width="300" height="250" fill="var(--ink-red)" />
  {#each { length: 18 }, index}
    <path
      d="M150 130l-20-230h40z"
      fill="var(--accent)"
      opacity="0.28"
      transform="rotate({index * 20} 150 130)"
    />
  {/each}
  {#each HOLES as [x, y] (x)}
    <g transform="translate({x} {y})">
      <path d="M0-13l3 8 9-3-5 8 6 7-9-1-4 9-3-9-10 1 7-7-5-8 8 3z" fill="var(--parchment-shade)" />
      <circle r="4.5" fill="var(--ink)" />
    </g>
  {/each}
  {#each CARDS as { degrees, suit } (degrees)}
    <g transform="rotate({degrees} 150 260)">
      <rect
        x="102"
        y="55"
        width="96"
        height="138"
        rx="8"
        fill="var(--parchment)"
        stroke="var(--ink)"
        stroke-width="2"
      />
      <rect x="108" y="61" width="84" height="16" rx="3" fill={suit} />
      <rect x="108" y="81" width="84" height="70" rx="3" fill="var(--parchment-shade)" />
      <path d="M118 165h64m-54 12h44" stroke="var(--ink-soft)" stroke-width="4" stroke-linecap="round" />
    </g>
  {/each}
  <foreignObject x="92" y="88" width="116" height="56" color="var(--ink)">
    <GunArt shape="pistol" />
  </foreignObject>
</svg>
