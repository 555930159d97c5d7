/** Which item of a list is open. It follows an item that is added, and falls to a neighbour when its own goes. */
export class Selection<Item extends { id: string }> {
  private chosen = $state.raw<{ id: string | null; index: number }>({ id: null, index: 0 });

  constructor(private readonly items: () => readonly Item[]) {}

  get item(): Item | undefined {
    const items = this.items();
    return items.find(({ id }) => id === this.chosen.id) ?? items[this.chosen.index] ?? items.at(-1);
  }

  select(id: string): void {
    this.chosen = { id, index: this.items().findIndex((item) => item.id === id) };
  }

  /** Makes a change to the list, then opens the first item that it added, if any. */
  follow(change: () => void): void {
    const [before, open] = [this.items().map(({ id }) => id), this.item];
    if (open) this.select(open.id);
    change();
    const added = this.items().find(({ id }) => !before.includes(id));
    if (added) this.select(added.id);
  }
}
