import type { Kit } from "ctxserve";
import { Card as BsCard, Modal, Offcanvas } from "react-bootstrap";

export const Card: Kit["Card"] = ({ attrs, title, aside, footer, children }) => (
  <BsCard {...attrs}>
    {title && (
      <BsCard.Header className="ctx-spread">
        {title}
        {aside}
      </BsCard.Header>
    )}
    <BsCard.Body className="ctx-body">{children}</BsCard.Body>
    {footer && <BsCard.Footer>{footer}</BsCard.Footer>}
  </BsCard>
);

// Modal and Offcanvas use portals, which a server cannot draw. Their parts need none.
export const Drawer: Kit["Drawer"] = ({ title, footer, children }) => (
  <div role="dialog" aria-label={title} className="ctx-card flex-fill bg-body shadow">
    {title && <Offcanvas.Title className="drawer-title">{title}</Offcanvas.Title>}
    <Offcanvas.Body className="ctx-body">{children}</Offcanvas.Body>
    {footer && <div className="p-2 border-top">{footer}</div>}
  </div>
);

export const Dialog: Kit["Dialog"] = ({ title, footer, children }) => (
  <div role="dialog" aria-label={title} className="modal">
    <Modal.Dialog>
      {title && (
        <Modal.Header>
          <Modal.Title>{title}</Modal.Title>
        </Modal.Header>
      )}
      <Modal.Body className="ctx-body">{children}</Modal.Body>
      {footer && <Modal.Footer>{footer}</Modal.Footer>}
    </Modal.Dialog>
  </div>
);
