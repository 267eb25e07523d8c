const KEEP_ADDRESS_MS = 60_000;

/** Gives a file to the player in the way that suits the device, and answers with what to tell them. */
export async function handOver(file: File): Promise<string> {
  // There a download opens a preview with no way back.
  if (isInstalledOnIos() && canSend(file)) return send(file);
  download(file);
  return 'Look in your downloads.';
}

export const canSend = (file: File): boolean => navigator.canShare?.({ files: [sendable(file)] }) === true;

/** Opens the share sheet, and answers with what to tell the player. It is refused too long after a tap. */
export function send(file: File): Promise<string> {
  return navigator.share({ files: [sendable(file)] }).then(
    () => 'It was passed on.',
    ({ name }: Error) => (name === 'AbortError' ? 'It was not sent.' : 'It could not be sent just now.'),
  );
}

/** Chrome refuses JSON, though `canShare` accepts it. Whatever reads a file goes by its contents. */
function sendable(file: File): File {
  if (file.type !== 'application/json') return file;
  return new File([file], file.name.replace(/\.json$/, '.txt'), { type: 'text/plain' });
}

/** An app in a Mac's Dock is `standalone` too, but downloads well. */
const isInstalledOnIos = (): boolean =>
  'standalone' in navigator && navigator.standalone === true && navigator.maxTouchPoints > 0;

function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_ADDRESS_MS);
}
