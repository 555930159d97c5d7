import { z } from 'zod';
import { type Expiry, expirySchema } from '../state/status-marker';
import { eventOf, mentionSchema as mention } from './parts';

/** With no holder, the marker is on a spot. */
export const statusMarkerEventSchema = z.discriminatedUnion('kind', [
  eventOf(['status-marker-left'], { marker: mention, holder: mention.nullable(), until: expirySchema }),
  eventOf(['status-marker-expired', 'status-marker-removed'], {
    marker: mention,
    holder: mention.nullable(),
  }),
]);

export const EXPIRY_WORDS: Record<Expiry, string> = {
  'activation-ends': 'until this activation ends',
  'next-activation-ends': 'until its next activation ends',
  'turn-ends': 'until the turn ends',
  removed: 'until removed',
};

export function statusMarkerSentence(event: z.infer<typeof statusMarkerEventSchema>): string {
  const [marker, place] = [`“${event.marker.name}”`, event.holder?.name ?? 'the table'];
  switch (event.kind) {
    case 'status-marker-left':
      return `${marker} is put on ${place}, ${EXPIRY_WORDS[event.until]}.`;
    case 'status-marker-expired':
      return `${marker} on ${place} expires.`;
    case 'status-marker-removed':
      return `${marker} is taken off ${place}.`;
  }
}
