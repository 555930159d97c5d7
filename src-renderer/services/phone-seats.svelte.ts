/** What the laptop's screens know of the phones. It stays empty until phones are invited. */
class PhoneSeats {
  /** The laptop has an action in hand, whose real dice may be rolling, so a phone's photo must wait. */
  holdsPhotos = $state(false);
  areInvited = $state(false);
  /** The open battle's seats that a phone has taken. One that is asleep or out of range keeps its seat. */
  taken = $state.raw<readonly string[]>([]);

  has(seatId: string): boolean {
    return this.taken.includes(seatId);
  }
}

export const phoneSeats = new PhoneSeats();
