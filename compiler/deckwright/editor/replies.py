"""From a request's name and JSON to its reply. A refusal is a reply too, for the page to word."""

import os
from functools import partial

from deckwright.core.diagnostics import ContentError
from deckwright.core.edits import EditError
from deckwright.editor.actions import ACTIONS, Action
from deckwright.editor.desk import Desk
from deckwright.editor.documents import Obstacle
from deckwright.editor.pack_folder import Clash
from deckwright.editor.questions import QUESTIONS, Session
from deckwright.editor.state import Json, state_of

NAMES = {*ACTIONS, *QUESTIONS}


def reply_to(name: str, body: bytes, session: Session) -> Json:
    """Raises `ValidationError` for a body that no page of ours would send."""
    if name in ACTIONS:
        answer = partial(_performed, ACTIONS[name].model_validate_json(body), session.desk)
    else:
        answer = partial(QUESTIONS[name].model_validate_json(body).answer, session)
    try:
        return answer()
    except Exception as error:
        return _refusal(error)


def _performed(action: Action, desk: Desk) -> Json:
    looking, reply = action.looking, {}
    with desk.changed:
        try:
            if (shown := action.perform(desk)) not in (None, looking.document):
                looking = looking.model_copy(update={"document": shown, "opened": ()})
        except Clash as clash:
            desk.reload()
            folder = desk.folder
            reply["clash"] = {
                "file": folder.name_of(clash.file),
                "mine": clash.mine,
                "theirs": clash.theirs,
                "version": clash.version,
                "copies": folder.name_of(clash.copies[0].parent),
            }
        except Exception as error:
            reply = _refusal(error)
        return reply | {"state": state_of(desk, looking)}


def _refusal(error: Exception) -> Json:
    if isinstance(error, EditError):
        return {"refusal": str(error), "files": error.files if isinstance(error, Obstacle) else ()}
    if isinstance(error, ContentError):
        return {"refusal": str(error.args[0]) if error.args else "broken"}
    if isinstance(error, OSError):
        return {"refusal": "disk", "files": [f"{error.filename}: {error.strerror}"]}
    if os.environ.get("DECKWRIGHT_DEBUG"):
        raise error
    return {"refusal": f"Deckwright failed: {type(error).__name__}: {error}"}
