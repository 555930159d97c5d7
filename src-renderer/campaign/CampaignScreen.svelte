<script lang="ts">
  import type { CampaignSession } from '../session/campaign-session';

  const { session }: { session: CampaignSession } = $props();
</script>

<h1>{session.state.name}</h1>
