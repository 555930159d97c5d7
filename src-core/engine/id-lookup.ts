import { isDraft, original } from 'immer';
import { undrafted } from './drafts';

/** Below this, looking through a list is quicker than keeping an index. */
const LONG_LIST = 24;

const indexes = new WeakMap<object, Map<string, number>>();

/** Ids must be unique. A remembered place is checked before it is trusted, so the list may be changed in place. */
export function withId<Item extends { id: string }>(
  items: readonly Item[],
  id: string | null,
): Item | undefined {
  if (id === null) return undefined;
  if (items.length < LONG_LIST) return items.find((item) => item.id === id);
  const list = isDraft(items) ? original(items as object) : items;
  const remembered = items[indexes.get(list)?.get(id) ?? -1];
  if (remembered?.id === id) return remembered;
  const plain = undrafted(items);
  const index = plain.findIndex((item) => item.id === id);
  if (index >= 0) indexes.set(list, new Map(plain.map((item, at) => [item.id, at])));
  return items[index];
}
