import { tick } from 'svelte';

/** Selects the stand-in name of something just made, so that typing replaces it. */
export async function offerToRename(section: 'Warband' | 'Character'): Promise<void> {
  await tick();
  const input = document.querySelector<HTMLInputElement>(`section[aria-label=${section}] .name input`);
  input?.focus();
  input?.select();
}
