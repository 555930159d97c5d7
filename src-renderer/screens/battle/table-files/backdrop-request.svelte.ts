/** Set while the "Photo or map" dialog is wanted, with any file that was dropped or pasted. */
export const backdropRequest = $state<{ open: { file?: File } | null }>({ open: null });
