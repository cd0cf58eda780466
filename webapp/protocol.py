"""What a page and the server say to each other over the socket."""

from typing import Annotated

from msgspec import Meta, Struct, json

from core.engine.offers import Offer
from core.tables import votes
from core.tables.commands import attendance, lobby, play
from core.tables.view import Countdown

Word = Annotated[str, Meta(max_length=64)]

# Clocks and computers have commands too, which are left out here so that no page can send them.
PageCommand = (
    play.Move
    | play.Start
    | lobby.Join
    | lobby.AddComputer
    | lobby.Remove
    | lobby.SetLevel
    | lobby.SetRule
    | lobby.SetPreset
    | lobby.SetPace
    | lobby.ClaimFirst
    | attendance.Leave
    | attendance.ComeBack
    | attendance.PauseGame
    | attendance.ResumeGame
    | attendance.Stop
    | attendance.HandOver
    | votes.AnswerVote
)


class Hello(Struct):
    """A page's first message."""

    credentials: str
    language: Word = ""
    visible: bool = True
    seen: int | None = None
    """The last journal line that this page has shown, if it is reconnecting."""


class _SessionCommand(Struct, frozen=True, tag=True, tag_field="do"):
    """Something that a page asks for, other than a change to its table."""


class OpenTable(_SessionCommand, frozen=True):
    game: Word
    with_computers: bool


class Rematch(_SessionCommand, frozen=True):
    pass


class ShowHelp(_SessionCommand, frozen=True):
    game: Word


class ChooseLanguage(_SessionCommand, frozen=True):
    language: Word | None


class AllowWriting(_SessionCommand, frozen=True):
    pass


class SetVisible(_SessionCommand, frozen=True):
    visible: bool


class FindWaitingTable(_SessionCommand, frozen=True):
    """Telegram raises an open page instead of loading the table whose button was pressed."""


SessionCommand = (
    OpenTable | Rematch | ShowHelp | ChooseLanguage | AllowWriting | SetVisible | FindWaitingTable
)


class Request(Struct):
    id: Word
    command: PageCommand | SessionCommand


class RequestId(Struct):
    """All that is read of a request that is otherwise malformed, so that it can be answered."""

    id: Word


class Outgoing(Struct, tag=str.lower, omit_defaults=True):
    pass


class CardFlight(Struct, array_like=True):
    source: str
    target: str
    face: str | None
    card: str
    """HTML."""


class Animation(Struct, omit_defaults=True):
    flights: tuple[CardFlight, ...]
    seat: str = ""
    shout: str = ""
    trace: str = ""
    """A word that stays on the seat until it has been seen."""
    more: int = 0
    """How many more cards go the last flight's way."""


class LogLine(Struct, omit_defaults=True):
    html: str
    events: tuple[Animation, ...]
    notable: bool = False
    """It stays on show until it can have been read, whatever happens next."""


class Answer(Outgoing):
    id: str
    refusal: str = ""
    go: str = ""
    """Where the page goes next."""
    zones: dict[str, str] = {}
    """A sheet that was asked for."""


class Update(Outgoing):
    zones: dict[str, str]
    """The HTML of each zone that has changed, by its element's id."""
    now: float = 0
    seen: int | None = None
    lines: list[LogLine] = []
    """New lines of the log."""
    offers: tuple[Offer, ...] = ()
    clocks: tuple[Countdown, ...] = ()
    answers: list[Answer] = []
    """Those that are ready at the same time, which saves each a message of its own."""


class Welcome(Outgoing):
    """The page begins afresh: every zone and the log follow."""

    build: str
    language: str


class Denied(Outgoing):
    """The last message to a page that need not try again."""

    zones: dict[str, str]


class Beat(Outgoing):
    """Browsers hide pings from scripts, so this tells a page that its connection is alive."""


read_hello = json.Decoder(Hello).decode
read_request = json.Decoder(Request).decode
read_request_id = json.Decoder(RequestId).decode
# Rendered HTML is a subclass of str, which msgspec leaves to this hook.
write = json.Encoder(enc_hook=str).encode
