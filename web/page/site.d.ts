// What `src/pack/site` writes into each page, and what `web/code` exports.

/** A file of the site, compressed with zlib. */
export interface Download {
  /** The address from the site's root. */
  url: string;
  /** The bytes as they are sent. */
  size: number;
}

/** Some of the assets. Their contents follow each other, in the order of `files`. */
export interface Pack extends Download {
  isData: boolean;
  isForTitle: boolean;
  files: [path: string, length: number, pictureSize: [number, number] | null][];
}

export interface Code {
  script: string;
  wasm: Download;
}

export interface Site {
  /** The site's root, from this page. */
  root: string;
  /** The game's title. */
  title: string;
  isEditor: boolean;
  game: Code;
  /** The site of a packed game has no editor. */
  editor: Code | null;
  /** The folders of the assets, some of which may be empty. */
  folders: string[];
  packs: Pack[];
}

/** A build of the program. Only the editor's build has `edit` and `takeOver`. */
export interface Program {
  default(options: { module_or_path: Uint8Array }): Promise<unknown>;
  play(page: unknown, isPacked: boolean): void;
  edit(page: unknown): void;
  takeOver(page: unknown, replay: Uint8Array | undefined, practice: number | undefined): void;
  verify(replay: Uint8Array): number;
}

export type Bytes = Uint8Array<ArrayBuffer>;
