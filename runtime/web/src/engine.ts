import type { ComponentType } from "react";
import type { SceneStore } from "./store";

/** An engine shows the store's open menu, and tells the store what the user does in it. */
export interface Engine {
  /** Draws nothing until a menu has been opened, so the server's HTML suits every engine. */
  Menu: ComponentType;
  /** Listens for input until the episode has ended. */
  listen(store: SceneStore, ended: AbortSignal): void;
}
