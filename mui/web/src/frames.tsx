import {
  CardActions,
  DialogActions,
  DialogContent,
  DialogTitle,
  IconButton,
  Card as MuiCard,
  Dialog as MuiDialog,
  Drawer as MuiDrawer,
  Paper,
} from "@mui/material";
import {
  CardContents,
  type CardProps,
  Icon,
  type ModalProps,
  mirrored,
  type OverlayProps,
  useLook,
  useWords,
} from "ctxserve";
import { useRef } from "react";

export function Card({ attrs, footer, ...card }: CardProps) {
  return (
    <MuiCard variant="outlined" {...attrs}>
      <CardContents {...card} />
      {footer && <CardActions>{footer}</CardActions>}
    </MuiCard>
  );
}

function Contents({ title, footer, children }: OverlayProps) {
  return (
    <>
      {title && <DialogTitle>{title}</DialogTitle>}
      <DialogContent dividers className="ctx-body">
        {children}
      </DialogContent>
      {footer && <DialogActions>{footer}</DialogActions>}
    </>
  );
}

export function Drawer(props: OverlayProps) {
  const anchor = mirrored(props.side, useLook().dir); // MUI mirrors it back
  const paper = { className: "overlay", role: "dialog", "aria-label": props.title, elevation: 16 };
  return (
    <MuiDrawer variant="permanent" anchor={anchor} className="overlay" slotProps={{ paper }}>
      <Contents {...props} />
    </MuiDrawer>
  );
}

/** Open from the first render, in place, and leaving focus to the menus. */
export function Dialog(props: OverlayProps) {
  // A modal hides its container's other children from assistive technology, which must not include the menus.
  const container = useRef<HTMLDivElement>(null);
  return (
    <div ref={container} className="overlay">
      <MuiDialog
        open
        className="overlay"
        container={() => container.current}
        disablePortal
        disableAutoFocus
        disableEnforceFocus
        disableRestoreFocus
        disableScrollLock
        hideBackdrop
        maxWidth={false}
        slotProps={{
          transition: { appear: false },
          container: { className: "overlay" },
          paper: { className: "overlay", "aria-label": props.title },
        }}
      >
        <Contents {...props} />
      </MuiDialog>
    </div>
  );
}

/** A Dialog's paper and parts. Its modal would hide the rest of the page and move the focus, as the runtime does. */
export function Modal({ attrs, title, onClose, footer, children }: ModalProps) {
  return (
    <Paper elevation={24} {...attrs} className={`ctx-card ${attrs.className}`}>
      <DialogTitle>{title}</DialogTitle>
      <IconButton size="small" className="dismiss" aria-label={useWords().dismiss} onClick={onClose}>
        <Icon name="x" size="18px" />
      </IconButton>
      <DialogContent className="ctx-body">{children}</DialogContent>
      <DialogActions>{footer}</DialogActions>
    </Paper>
  );
}
