const MB = 1024 * 1024;

export const IMPORT_LIMITS = {
  /** One save, or one XML file. */
  saveBytes: 16 * MB,
  /** A ZIP, or an archive of Felt's. */
  fileBytes: 128 * MB,
  /** All the files of one import, as they come and again once unpacked. */
  totalBytes: 256 * MB,
  files: 5000,
  /** Brackets inside one another in a save. */
  depth: 64,
  /** A ZIP may hold ZIPs, and they no more. */
  zipDepth: 2,
  /** Templates that are made unless the director asks for more. */
  usualTemplates: 20,
} as const;

export const megabytes = (bytes: number): string => `${bytes / MB} MB`;

export const CODE_PAGES = [
  "windows-1252",
  "windows-1250",
  "windows-1251",
  "windows-1253",
  "windows-1254",
  "windows-1257",
] as const;

/** What is taken from a folder or a ZIP. The rest, such as sounds and pictures, is passed over. */
export function isImportable(path: string): boolean {
  return /\.(tdt|zip|csv|tsv|xlsx|xml|json)$/i.test(path) && !/(^|[\\/])(__MACOSX[\\/]|\._|~\$)/.test(path);
}
