import type { GlobalToken } from "antd";
import { createContext } from "react";

/** The look's design tokens, for the components that read one in JavaScript. */
export const TokenContext = createContext<GlobalToken | null>(null);
