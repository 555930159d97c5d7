import { untrack } from 'svelte';
import { app } from '../../services/app-state.svelte';
import { commitTyping, dialogsClosed, isDialogOpen } from '../../services/interruptions';
import { navigation } from '../../services/navigation.svelte';
import { phoneSeats } from '../../services/phone-seats.svelte';

/** A phone's photo, held until the laptop is on its table with no roll, question or dialog in hand. */
export class WaitingPhoto {
  /** A later one replaces it. */
  file = $state.raw<File | null>(null);
  private closings = $state(0);

  private get isLaptopBusy(): boolean {
    const isInMidAction = phoneSeats.holdsPhotos || Boolean(app.current?.session.pending);
    return navigation.screen !== 'table' || isInMidAction || isDialogOpen();
  }

  arrive(from: string, bytes: Uint8Array<ArrayBuffer>): void {
    this.file = new File([bytes], `${from}’s photo`);
    if (this.isLaptopBusy) app.confirm(`${this.file.name} will open when the Table screen is free`);
  }

  /** Call it within an effect root. */
  openWhenFree(): void {
    $effect(() => {
      const { file, closings } = this;
      if (!file) return;
      if (isDialogOpen()) return void dialogsClosed().then(() => (this.closings = closings + 1));
      if (this.isLaptopBusy) return;
      untrack(() => {
        this.file = null;
        commitTyping();
        navigation.go({ screen: 'table', opened: { kind: 'picture', file } });
      });
    });
  }
}
