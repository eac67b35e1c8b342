// A comment by someone other than the user. It takes room of its own at the foot of the frame, so it covers nothing.

import { useKit, useWords } from "../kit";
import { fill } from "../model/words";
import { useSceneState } from "../store";

export function Comment() {
  const { Card, Avatar } = useKit();
  const words = useWords();
  const comment = useSceneState(({ model }) => model.state.comment);
  if (!comment) return null;
  const { author, text } = comment;
  const initials = author.split(" ").map((name) => name[0]);
  return (
    <Card attrs={{ className: "ctx-card ctx-comment", role: "note", "aria-label": fill(words.comment_by, { author }) }}>
      <div className="ctx-comment-parts">
        <div aria-hidden>
          <Avatar>
            <span className="ctx-initials">{initials.join("")}</span>
          </Avatar>
        </div>
        <div>
          <p>
            <b>{author}</b> <span className="ctx-meta">{words.commented}</span>
          </p>
          <p>{text}</p>
        </div>
      </div>
    </Card>
  );
}
