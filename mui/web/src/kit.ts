export * from "./frames";
export * from "./lists";
export { Menu } from "./menu";
export * from "./theme";
export * from "./widgets";
