export * from "./frames";
export * from "./lists";
export * from "./menu";
export * from "./theme";
export * from "./widgets";
