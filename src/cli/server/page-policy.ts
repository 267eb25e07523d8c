/** The page's content security policy: its own files, and nothing inline or from anywhere else. */
export const PAGE_POLICY: string = [
  "default-src 'none'",
  ...['script', 'worker', 'style', 'img', 'font', 'manifest', 'connect'].map((kind) => `${kind}-src 'self'`),
  // Safari 15.4 knows no `worker-src` and goes by this, which would let in frames too.
  "child-src 'self'",
  "frame-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');
