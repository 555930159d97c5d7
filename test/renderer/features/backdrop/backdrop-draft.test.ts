import { expect, it, vi } from 'vitest';

// The reader's units are looked up as the module loads.
vi.stubGlobal('localStorage', { getItem: () => 'inches' }).stubGlobal('window', new EventTarget());
const { BackdropDraft } = await import('../../../../src-renderer/features/backdrop/backdrop-draft.svelte');
vi.unstubAllGlobals();

const WIDE = { widthInches: 48, heightInches: 36 };
const DEEP = { widthInches: 36, heightInches: 48 };
const draftOf = (kind) => new BackdropDraft({ width: 1600, height: 1200 }, kind, WIDE);

it.each(['photo', 'map'])('keeps each length on its own edge as a %s is turned', (kind) => {
  const draft = draftOf(kind);
  for (const size of [DEEP, WIDE, DEEP, WIDE]) {
    draft.turn();
    expect(draft.calibrated).toMatchObject(size);
  }
});

it('turns the lengths back with the handles, and for the next picture', () => {
  const draft = draftOf('photo');
  draft.turn();
  expect(draft.unturnedSize).toEqual(WIDE);
  draft.resetHandles();
  expect(draft.calibrated).toEqual(draftOf('photo').calibrated);
});
