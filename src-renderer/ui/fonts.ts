/** A browser fetches a font only once text needs it, and lays that text out in a stand-in meanwhile. */
export async function loadFonts(): Promise<void> {
  const style = getComputedStyle(document.documentElement);
  const fonts = ['--font-text', '--font-display'].map((name) => style.getPropertyValue(name));
  await Promise.all(fonts.map((font) => document.fonts.load(`1em ${font}`)));
}
