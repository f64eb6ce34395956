"""What the builder's views are drawn from."""

from ..core.editing.session import EditSession
from ..core.language import remembered
from ..core.shape import Json, node
from ..core.sheet import Sheet
from .inputs import Inputs
from .links import Links
from .listing import ByIdentity
from .markup import ViewState

ROOT = "../../"


@remembered(8)
def _links(game: ByIdentity) -> Links:
    """The views' caches find an object sooner than they find its equal, so every drawing uses the same one."""
    return Links(game.held, ROOT)


class ViewContext:
    """One step of one character."""

    def __init__(self, session: EditSession, character: Json, sheet: Sheet, state: ViewState, step: str) -> None:
        session.resolve_rules(character)
        self.session = session
        self.game = session.game
        self.at_hand = session.at_hand
        self.offered = session.offered
        self.book = session.book
        self.base = session.base
        self.character = character
        self.sheet = sheet
        self.state = state
        self.step = step
        self.links = _links(ByIdentity(session.game))
        self.inputs = Inputs(character, node(session.game.character), node(session.game.data), session.offered, step)
        self.asked: set[tuple[str, str]] = set()
        """The entries' fields that this step already has a form for."""
