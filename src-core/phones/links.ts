/** Why the laptop closed a socket, by its close code. A phone shows the words, and goes on trying. */
export const TURNED_AWAY = {
  oldLink: { code: 4401, words: 'This invitation has ended. Scan the code on the laptop again.' },
  noBattle: { code: 4404, words: 'No battle is open on the laptop. This page will carry on when one is.' },
  stopped: { code: 4410, words: 'The laptop has stopped the phones. Scan its code to join again.' },
};

/** What a QR code holds. The token says whether it is a player's or a watcher's. */
export function linkTo(address: string, port: number, token: string): string {
  return `http://${address}:${port}/#${token}`;
}

/** A backdrop or a portrait that the view names. */
export function pictureLink(name: string, token: string): string {
  return `/picture/${encodeURIComponent(name)}?token=${token}`;
}
