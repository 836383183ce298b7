// The parts that the mod uses of what PlanarAlly 2026.1.2 hands to `initGame`.

export type Player = { id: number; name: string; role: number };
export type Tracker = { uuid: string; name: string; value: number; maxvalue: number; visible: boolean };
export type Block<Data> = { data: Data; updateData(data: Data): void; sync(): void };
export type Note = { uuid: string; creator: string; title: string; text: string; access: unknown[] };
type Sync = { server: boolean; ui: boolean };
type Shape = {
  id: number;
  layerName?: string;
  layer?: { getShapes(which: { includeComposites: boolean; onlyInView: boolean }): Shape[] };
  // Only the parent of a token's variants has these.
  variants?: { id: number }[];
  activeVariant?: number;
};
type Properties = { name: string; nameVisible: boolean; isInvisible: boolean; isDefeated: boolean };

export interface Mod {
  systems: {
    access: { getOwnersFull(shape: number): { user: string; access: { edit: boolean; movement: boolean } }[] };
    chat: { addMessage(id: string, author: string, parts: string[], sync: boolean): void };
    notes: {
      downloadNote(uuid: string): Promise<boolean>;
      newNote(note: Note, sync: boolean): Promise<void>;
      setText(uuid: string, text: string, sync: boolean): void;
    };
    players: { getCurrentPlayer(): Player | undefined };
    properties: { setIsDefeated(shape: number, isDefeated: boolean, sync: Sync): void };
    trackers: {
      getAll(shape: number, includeParent: boolean): Tracker[];
      add(shape: number, tracker: Tracker, sync: Sync): void;
      update(shape: number, tracker: string, change: Partial<Tracker>, sync: Sync): void;
      remove(shape: number, tracker: string, sync: Sync): void;
    };
  };
  systemsState: {
    game: { raw: { boardInitialized: boolean; isDm: boolean; isFakePlayer: boolean } };
    notes: { raw: { notes: Map<string, Note> } };
    players: { raw: { players: Map<number, Player> } };
    properties: { readonly: { data: Map<number, Properties> } };
    selected: { reactive: { selected: Set<number> } };
  };
  ui: { shape: { registerContextMenuEntry(entries: () => { title: string; action(): boolean }[]): void } };
  getShape(shape: number): Shape | undefined;
  getGlobalId(shape: number): string | undefined;
  getOrLoadDataBlock<Data>(
    which: { category: "room" | "shape"; name: string; shape?: string },
    options: { defaultData(): Data; updateCallback?(): void },
  ): Promise<Block<Data>>;
}
