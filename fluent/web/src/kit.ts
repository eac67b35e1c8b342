export * from "./controls";
export * from "./dialogs";
export * from "./frames";
export * from "./lists";
export { Menu } from "./menu";
export { DataTable, DataTable as Table } from "./table";
export { Provider, useTokens } from "./theme";
export * from "./widgets";
