/** Answers with the link less its `from` field. */
export function takeClaim(link: string): string {
  return link.replace(/([?&])from=[^&]*&?/g, '$1').replace(/[?&]$/, '');
}
