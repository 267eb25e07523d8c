import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** The Encoding Standard's "decode": UTF-8, unless a byte-order mark says UTF-16. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes);

/** Bytes that are no text leave these behind. */
export const isGarbled = (text: string): boolean => /[\0\ufffd]/.test(text);

/** Follows the name of a file that did not decode to text. */
export const NOT_TEXT = 'is not plain text, or is UTF-16 without a byte-order mark. Save it as UTF-8.';
