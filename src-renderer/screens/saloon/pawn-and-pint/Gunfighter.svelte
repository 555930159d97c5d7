<script lang="ts">
  /** Draws into a parent SVG, in a box 60 wide and 60 high. Each seat has its own hat, coat and whiskers. */
  const { seat }: { seat: number } = $props();

  const COATS = ['var(--side-red)', 'var(--side-blue)', 'var(--side-green)', 'var(--side-purple)'];
  const HATS = [
    'M4 17q8 6 14 3l3-15q5-3 9 1q4-4 9-1l3 15q6 3 14-3q-2 11-26 11T4 17',
    'M11 22l7-1q0-16 12-16t12 16l7 1q-2 6-19 6t-19-6',
    'M1 21q10 2 20-2q3-18 9-18t9 18q10 4 20 2q-4 8-29 8T1 21',
    'M6 23l13-2 1-12h20l1 12 13 2q-4 5-24 5T6 23',
    'M11 22l9-1-2-20h24l-2 20 9 1q-2 6-19 6t-19-6',
  ];
  const WHISKERS = ['M30 38q-6-2-10 5q7 1 10-2q3 3 10 2q-4-7-10-5', '', 'M30 38q-8-1-8 9l4-5h8l4 5q0-10-8-9'];

  const coat = $derived(COATS[seat % COATS.length]);
</script>

<path d="M7 60q2-13 17-14h12q15 1 17 14z" fill={coat} />
<path d="M22 47h16l-8 11z" fill="var(--parchment)" />
<rect
  x="18"
  y="20"
  width="24"
  height="29"
  rx="11"
  fill="color-mix(in srgb, var(--accent) 45%, var(--parchment-shade))"
/>
{#if seat % 3 === 1}<path d="M17.5 36h25q0 9-12.5 18q-12.5-9-12.5-18" fill="var(--ink-red)" />{/if}
<path d={WHISKERS[seat % WHISKERS.length]} fill="var(--ink)" />
<path d="M22 31.5l5 1m6 0l5-1" stroke="var(--ink)" stroke-width="2" stroke-linecap="round" />
<path d={HATS[seat % HATS.length]} fill={seat % 2 ? 'var(--ink)' : 'var(--ink-soft)'} />
<path d="M19.5 19.5q10.5 3 21 0" fill="none" stroke={coat} stroke-width="3" />
