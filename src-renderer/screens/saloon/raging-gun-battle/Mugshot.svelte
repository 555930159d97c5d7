<script lang="ts">
  const { archetype }: { archetype: string } = $props();

  const HEADWEAR = {
    fedora: 'M3 17q17-6 34 0-4 2-9 1H12q-5 1-9-1zM11 15l2-10q7 2 14 0l2 10z',
    cap: 'M9 11l11-6 11 6-2 5q-9 5-18 0z',
    beret: 'M11 15q-1-9 11-9 11 1 11 8l-4 1z',
    mane: 'M20 7q11 0 11 14 0 8 4 12-7 2-8-5V18q-7-1-10-5-1 4-4 6v9q-1 7-8 5 4-4 4-12Q9 7 20 7z',
    slick: 'M12 19q-3-12 8-12 12-1 8 12l-2-6H14z',
    hood: 'M20 4q13 6 12 28H8Q7 10 20 4zm-6 13v5h12v-5z',
    none: '',
  };
  const FACES = {
    shades: 'M12 18h16l-1 4h-5l-2-3-2 3h-5z',
    patch: 'M12 15l16 5v1l-2-1q0 4-3 3t-2-4l-9-3zM15 19h3v2h-3z',
    moustache: 'M15 19h3v2h-3zM22 19h3v2h-3zM14 27q2-5 6-3 4-2 6 3-4-2-6-1-2-1-6 1z',
    glare: 'M14 18l5 2-1 1h-3zM26 18l-5 2 1 1h3z',
  };
  const LOOKS: Record<string, [keyof typeof HEADWEAR, keyof typeof FACES]> = {
    Bruiser: ['none', 'moustache'],
    Thug: ['none', 'patch'],
    'Femme Fatale': ['mane', 'glare'],
    'Secret Agent': ['slick', 'shades'],
    Mercenary: ['beret', 'patch'],
    'Black Ops Specialist': ['beret', 'shades'],
    'Hard-Boiled Cop': ['cap', 'moustache'],
    Enforcer: ['none', 'shades'],
    'Hit-man': ['fedora', 'shades'],
    'Rookie Cop': ['cap', 'glare'],
    Assassin: ['hood', 'glare'],
    'Crime Boss': ['slick', 'moustache'],
    Gangster: ['fedora', 'moustache'],
    'Gun Nut': ['mane', 'shades'],
  };

  const [headwear, face] = $derived(
    (Object.hasOwn(LOOKS, archetype) && LOOKS[archetype]) || (['fedora', 'glare'] as const),
  );
</script>

<svg viewBox="0 0 40 40" aria-hidden="true">
  <rect width="40" height="40" fill="var(--accent)" />
  <path d="M2 40q1-8 13-10h10q12 2 13 10z" />
  <path d="M16 28h8v3l-4 8-4-8z" fill="var(--parchment)" />
  <path d="M19 32h2l1 8h-4z" fill="var(--ink-red)" />
  <ellipse
    cx="20"
    cy="20"
    rx="8"
    ry="10.5"
    fill="var(--parchment-shade)"
    stroke="var(--ink)"
    stroke-width="0.8"
  />
  <path d={FACES[face]} />
  <path d={HEADWEAR[headwear]} fill-rule={headwear === 'hood' ? 'evenodd' : 'nonzero'} />
</svg>

<style>
  svg {
    flex: none;
    width: 2.6rem;
    height: 2.6rem;
    border-radius: 0.4rem;
    fill: var(--ink);
  }
</style>
