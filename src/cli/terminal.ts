/** Text from a file on one line, with nothing in it that a terminal would obey. */
export function plainText(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ').trim();
}
