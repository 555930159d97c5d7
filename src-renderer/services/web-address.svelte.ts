interface Notice {
  address: string;
  /** The sender saved steps that a tab opened since has not seen. */
  hasSavedLate?: boolean;
}

/**
 * Where the web host answers. Each launch has a new token, which a tab left from the last one learns from the first tab
 * that is opened on the new address. So no token is stored, and none outlives its launch.
 */
class WebAddress {
  current = new URL('.', location.href).href;
  /** This page must load again once it has saved, because its scripts or its games are out of date. */
  isStale = $state(false);
  private channel: BroadcastChannel | undefined;
  private hasSavedLate = false;

  /** `saveNow` answers whether there was anything to save. */
  listen(saveNow: () => boolean): void {
    this.channel = new BroadcastChannel('sidewinder-address');
    this.channel.onmessage = ({ data }: MessageEvent<Notice>) => {
      if (data.address === this.current && !data.hasSavedLate) return;
      this.current = data.address;
      this.hasSavedLate = saveNow();
      this.isStale = true;
    };
    this.tell({ address: this.current });
  }

  reload(): void {
    this.tell({ address: this.current, hasSavedLate: this.hasSavedLate });
    location.replace(this.current);
  }

  private tell(notice: Notice): void {
    this.channel?.postMessage(notice);
  }
}

export const webAddress = new WebAddress();
