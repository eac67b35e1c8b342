// Runs Griffel once, while bundling. On a page it would insert rules as components first appear, so their order, and
// with it any tie between two of them, would depend on the scenes that the page had shown before.

import "./global";
import { Avatar } from "@fluentui/react-avatar";
import { Badge } from "@fluentui/react-badge";
import { Button } from "@fluentui/react-button";
import { Card, CardFooter } from "@fluentui/react-card";
import { Checkbox } from "@fluentui/react-checkbox";
import { DialogActions, DialogBody, DialogContent, DialogSurface, DialogTitle } from "@fluentui/react-dialog";
import { DrawerBody, DrawerFooter, DrawerHeader, DrawerHeaderTitle, InlineDrawer } from "@fluentui/react-drawer";
import { Field } from "@fluentui/react-field";
import { Input } from "@fluentui/react-input";
import { List, ListItem } from "@fluentui/react-list";
import {
  MenuDivider,
  MenuGroupHeader,
  MenuItem,
  MenuItemCheckbox,
  MenuItemRadio,
  MenuList,
  MenuPopover,
} from "@fluentui/react-menu";
import { MessageBar, MessageBarBody } from "@fluentui/react-message-bar";
import { FluentProvider } from "@fluentui/react-provider";
import { Slider } from "@fluentui/react-slider";
import { Switch } from "@fluentui/react-switch";
import { Table, TableBody, TableCell, TableHeader, TableHeaderCell, TableRow } from "@fluentui/react-table";
import { Tab, TabList } from "@fluentui/react-tabs";
import { Toast, ToastTitle } from "@fluentui/react-toast";
import { TreeItem, TreeItemLayout } from "@fluentui/react-tree";
import { createDOMRenderer, RendererProvider, renderToStyleElements } from "@griffel/react";
import { renderToString } from "ctxserve/server";
import type { ReactElement } from "react";

/** Rendering a component once brings in the rules of all its variants, in both directions. */
const usedComponents = (
  <FluentProvider>
    <Avatar />
    <Badge />
    <Button />
    <Card>
      <CardFooter />
    </Card>
    <Checkbox checked />
    <DialogSurface />
    <DialogBody>
      <DialogTitle />
      <DialogContent />
      <DialogActions />
    </DialogBody>
    <InlineDrawer open surfaceMotion={null}>
      <DrawerHeader>
        <DrawerHeaderTitle />
      </DrawerHeader>
      <DrawerBody />
      <DrawerFooter />
    </InlineDrawer>
    <Field label="-" validationMessage="-">
      <Input />
    </Field>
    <List>
      <ListItem />
    </List>
    <MenuPopover />
    <MenuList>
      <MenuGroupHeader />
      <MenuDivider />
      <MenuItem hasSubmenu />
      <MenuItemCheckbox name="" value="" />
      <MenuItemRadio name="" value="" />
    </MenuList>
    <MessageBar>
      <MessageBarBody />
    </MessageBar>
    <Slider />
    <Switch label="-" />
    <Table>
      <TableHeader>
        <TableRow>
          <TableHeaderCell />
        </TableRow>
      </TableHeader>
      <TableBody>
        <TableRow>
          <TableCell />
        </TableRow>
      </TableBody>
    </Table>
    <TabList>
      <Tab value="" />
    </TabList>
    <Toast>
      <ToastTitle />
    </Toast>
    <TreeItem itemType="branch">
      <TreeItemLayout />
    </TreeItem>
  </FluentProvider>
);

type StyleElement = ReactElement<{ dangerouslySetInnerHTML: { __html: string } }>;

/** For vertical sliders, which no scene has. Chromium warns of it in a page that holds its own styles. */
const deprecatedRule = /(-webkit-)?appearance:slider-vertical;?/g;

export function css() {
  const renderer = createDOMRenderer();
  renderToString(<RendererProvider renderer={renderer}>{usedComponents}</RendererProvider>);
  const sheets = renderToStyleElements(renderer) as StyleElement[];
  // Fluent's own watch on the keyboard misses the keys that the runtime takes first, and outlives an episode.
  // So the browser decides when the focus shows. Each new selector has the specificity of the old one.
  return sheets
    .map((sheet) => sheet.props.dangerouslySetInnerHTML.__html)
    .join("")
    .replaceAll(deprecatedRule, "")
    .replaceAll("[data-fui-focus-visible]", ":focus-visible")
    .replaceAll("[data-fui-focus-within]", ":has(:focus-visible)");
}
