<script lang="ts">
  import { z } from 'zod';
  import { counted } from '../../../../src-core/words';
  import { westernInMyPocket } from '../../../../src-core/games/saloon/western-in-my-pocket/game';
  import { newGame } from '../../../../src-core/games/saloon/western-in-my-pocket/new-game';
  import { pocketRules } from '../../../../src-core/games/saloon/western-in-my-pocket/rules';
  import type { Sheriff } from '../../../../src-core/games/saloon/western-in-my-pocket/state';
  import { MAX_NAME_LENGTH } from '../../../../src-core/reading/names';
  import { app } from '../../../services/app-state.svelte';
  import { FormDraft } from '../form-draft.svelte';
  import SetupFrame from '../SetupFrame.svelte';
  import Cover from './Cover.svelte';
  import PerkPicker from './PerkPicker.svelte';
  import { keptWinners } from './winners';

  const { onback }: { onback: () => void } = $props();

  const { traits, skills } = pocketRules();

  const formSchema = z.object({
    /** A place among the winners, or null for a new sheriff. */
    winner: z.int().nullable(),
    name: z.string(),
    trait: z.enum(Object.keys(traits)),
    skill: z.string().optional(),
  });

  const draft = new FormDraft(westernInMyPocket.id, formSchema, {
    winner: 0,
    name: 'Tex',
    trait: Object.keys(traits)[0] ?? '',
  });
  const { form } = draft;

  let winners = $state.raw<Sheriff[] | null>(null);

  const winner = $derived(form.winner === null ? null : (winners?.[form.winner] ?? null));
  const known = $derived(winner?.skills ?? []);
  const unlearned = $derived(Object.keys(skills).filter((id) => !known.includes(id)));
  const skill = $derived(unlearned.find((id) => id === form.skill) ?? unlearned[0]);
  const sheriff = $derived({
    ...(winner ?? { name: form.name.trim(), computer: false, trait: form.trait, wins: 0 }),
    skills: skill ? [...known, skill] : known,
  });

  void app
    .reporting('Your past winners could not be read', async () => {
      winners = await keptWinners();
    })
    .then(() => (winners ??= []));
</script>

<SetupFrame
  game={westernInMyPocket}
  objection={sheriff.name === '' ? 'Give your sheriff a name.' : null}
  {draft}
  create={(chance) => newGame(chance, sheriff)}
  {onback}
>
  {#if winners}
    <div class="columns">
      <section class="panel who" aria-label="Sheriff">
        <div class="cover" aria-hidden="true"><Cover /></div>
        <p>
          The Jones Gang has broken out of your jail and means to rob the noon train. You have three hours and
          a derringer. Find dynamite, find their mine, and bring it down.
        </p>
        <div class="stack sheriffs" role="radiogroup" aria-label="Who rides">
          <label class="check">
            <input
              type="radio"
              name="sheriff"
              checked={winner === null}
              onchange={() => (form.winner = null)}
            />
            A new sheriff
          </label>
          {#each winners as kept, place (kept)}
            <label class="check">
              <input
                type="radio"
                name="sheriff"
                checked={winner === kept}
                onchange={() => (form.winner = place)}
              />
              <b class="truncate">{kept.name}</b> <span class="tag">{counted(kept.wins, 'win')}</span>
            </label>
          {/each}
        </div>
        {#if winner === null}
          <label class="field">
            <span>Name</span><input maxlength={MAX_NAME_LENGTH} bind:value={form.name} />
          </label>
        {/if}
      </section>
      <PerkPicker
        legend={winner ? 'Trait' : 'Choose a trait'}
        perks={traits}
        chosen={sheriff.trait}
        owned={winner ? [winner.trait] : []}
        isLocked={winner !== null}
        onpick={(id) => (form.trait = id)}
      />
      <PerkPicker
        legend={winner ? (skill ? 'Add a skill' : 'Every skill is learned') : 'Choose a skill'}
        perks={skills}
        chosen={skill}
        owned={known}
        onpick={(id) => (form.skill = id)}
      />
    </div>
  {/if}
</SetupFrame>

<style>
  .columns {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(3, minmax(0, 1fr));
    gap: 1rem;
    min-height: 0;
  }
  .who {
    display: flex;
    flex-direction: column;
    gap: 0.8rem;
    overflow: hidden;
  }
  .cover {
    flex: none;
    height: 42%;
    margin: -1rem -1rem 0;
  }
  .sheriffs {
    grid-template-columns: minmax(0, 1fr);
    padding: 3px;
    overflow-y: auto;
  }
</style>
