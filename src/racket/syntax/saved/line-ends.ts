/** `text` with "\n" for each line end of Windows or of old Macs, as DrRacket shows it. */
export function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}
