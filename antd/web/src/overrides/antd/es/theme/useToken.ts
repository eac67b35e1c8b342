// antd's own hook hashes every token and writes them all to a style element. They are in the style sheet already.

import { useContext } from "react";
import { TokenContext } from "../../../../token-context";

/** Returns the theme, the tokens, a class name, and the tokens again for use in CSS. */
export default function useToken() {
  const token = useContext(TokenContext);
  return [undefined, token, "", token];
}
