import type { Kit } from "ctxserve";
import { Card, Dialog, Drawer } from "./frames";
import { List, Nav, Row, Table, Tree } from "./lists";
import { Menu } from "./menu";
import { htmlAttrs, Provider, useTokens } from "./theme";
import { Avatar, Banner, Button, Chip, Slider, Switch } from "./widgets";

export const kit: Kit = {
  Provider,
  useTokens,
  htmlAttrs,
  ...{ Card, Dialog, Drawer, List, Nav, Row, Table, Tree, Menu, Avatar, Banner, Button, Chip, Slider, Switch },
};
