<script lang="ts">
  const STREET_Y = 760;
  const SHOPS = [
    { x: 130, width: 120, height: 100, front: 'h22 v-18 h76 v18 h22' },
    { x: 258, width: 150, height: 140, front: 'h35 q40 -50 80 0 h35' },
    { x: 418, width: 90, height: 85, front: 'l45 -32 l45 32' },
    { x: 880, width: 130, height: 112, front: 'h18 v-14 h20 v-14 h54 v14 h20 v14 h18' },
    { x: 1020, width: 110, height: 80, front: 'l18 -34 l37 -18 l37 18 l18 34' },
  ];
  const CACTI = [
    'translate(62 835) scale(1.7)',
    'translate(1290 775) scale(0.8)',
    'translate(1510 830) scale(1.3)',
  ];
</script>

<svg viewBox="0 0 1600 900" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
  <linearGradient id="dusk" x2="0" y2="1">
    <stop offset="0.1" stop-color="var(--ground)" />
    <stop offset="0.45" stop-color="var(--high-sky)" />
    <stop offset="0.72" stop-color="var(--low-sky)" />
    <stop offset="0.96" stop-color="#e9b44c" />
  </linearGradient>
  <rect width="1600" height={STREET_Y} fill="url(#dusk)" />
  <circle cx="695" cy="700" r="215" fill="#e9b44c" opacity="0.1" />
  <circle cx="695" cy="700" r="175" fill="#e9b44c" opacity="0.18" />
  <circle cx="695" cy="700" r="140" fill="var(--sun)" />
  <path
    fill="var(--mesa)"
    d="M0 760V610l40-8 14-52h130l12 50 70 44 120 22 150 62 160 18 150-22 120-60 60-30 12-74h44l8 50 26 4 8-62h130l16 72 90 52 80-14 12-50h70l14 46 134 40V760z"
  />
  <g fill="var(--town)">
    <path d="M0 900V752q400 6 800 4t800-6V900z" />
    {#each SHOPS as { x, width, height, front } (x)}
      <path
        d="M{x} {STREET_Y} v{-height} {front} v{height}z M{x - 7} {STREET_Y - 54} h{width + 14} v7 h{-width -
          14}z"
      />
      <path
        fill="#e9b44c"
        opacity="0.85"
        d="M{x + 14} 720 h16 v20 h-16z M{x + width - 30} 720 h16 v20 h-16z"
      />
      <path fill="var(--mesa)" d="M{x + width / 2 - 10} 718 h20 v38 h-20z" />
      {#if height > 110}
        <path
          fill="#e9b44c"
          opacity="0.55"
          d="M{x + 28} 664 h16 v24 h-16z M{x + width - 44} 664 h16 v24 h-16z"
        />
      {/if}
    {/each}
    <path d="M1165 650v-52l35-22 35 22v52z" />
    {#each ['translate(612 758)', 'translate(780 758) scale(-1 1)'] as transform (transform)}
      <path
        {transform}
        d="M-17 0l5-36-9 3 6-39q2-7 10-9v-8q-12-1-15-6l13 1 2-10h12l2 10 13-1q-3 5-15 6v8q8 1 11 8l8 18-5 15-4-2 2-12-6-10 2 26 4 33 5 5h-14l-9-38-9 38z"
      />
    {/each}
  </g>
  <g fill="none" stroke="var(--town)" stroke-linecap="round">
    <path stroke-width="5" d="M1175 650l-14 108M1225 650l14 108M1173 662l60 46-70 46M1227 662l-60 46 70 46" />
    {#each CACTI as transform (transform)}
      <path {transform} stroke-width="13" d="M0 0v-150M0-70q-26 0-26-22v-24M0-86q24 0 24-20v-24" />
    {/each}
  </g>
</svg>

<style>
  svg {
    --high-sky: light-dark(#fbe9c4, #54281b);
    --low-sky: light-dark(#f8d391, #b5402f);
    --sun: light-dark(#fffbea, #f8dc98);
    --mesa: light-dark(#d58a55, #7d3522);
    --town: light-dark(#5b2f1b, #15100c);
    position: absolute;
    inset: 0;
    z-index: -1;
    width: 100%;
    height: 100%;
  }
</style>
