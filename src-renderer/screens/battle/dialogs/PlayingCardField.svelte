<script lang="ts">
  import {
    faceOf,
    holderOf,
    PLAYING_CARDS,
  } from '../../../../src-core/games/skedaddle/turn/activation-cards';
  import type { Figure, PlayingCard } from '../../../../src-core/games/skedaddle/state/battle-state';
  import SelectField from '../../../ui/SelectField.svelte';
  import type { SessionProps } from './dialog-props';

  interface Props extends SessionProps {
    figure: Figure;
    label: string;
  }

  const { session, figure, label }: Props = $props();

  function describe(card: PlayingCard): string {
    const holder = holderOf(session.state, card);
    const faces = `${faceOf(card, 0)} ${faceOf(card, 1)}`;
    return holder && holder.id !== figure.id ? `${faces} (swap with ${holder.name})` : faces;
  }
</script>

<SelectField
  {label}
  options={[...PLAYING_CARDS.map((card) => [card, describe(card)] as const), [null, 'Name only']]}
  value={PLAYING_CARDS.find(
    ({ rank, colour }) => rank === figure.card?.rank && colour === figure.card.colour,
  ) ?? null}
  onpick={(card) => session.run({ type: 'assign-card', figureId: figure.id, card })}
/>
