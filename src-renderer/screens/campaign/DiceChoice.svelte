<script lang="ts">
  import type { CampaignSession } from '../../services/campaign-session';
  import Segmented from '../../ui/Segmented.svelte';

  const OPTIONS = [
    { value: 'app', name: 'App dice' },
    { value: 'real', name: 'Real dice' },
  ] as const;

  const { session }: { session: CampaignSession } = $props();
</script>

<Segmented
  label="Dice"
  options={OPTIONS}
  value={session.state.chance.dice}
  onchange={(dice) => session.run({ area: 'chronicle', type: 'set-dice', dice })}
/>
