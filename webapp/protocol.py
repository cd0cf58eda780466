"""What a page and the server say to each other over the socket."""

from typing import Annotated, TypeVar

from msgspec import DecodeError, Meta, Raw, Struct, json

from core.engine.events import Sound
from core.engine.offers import Offer
from core.tables import votes
from core.tables.commands import attendance, lobby, play, sharing
from core.tables.evenings import commands as evening
from core.tables.people.quiet_hours import Duration, HourOfDay
from core.tables.people.settings import Settings
from core.tables.view import Countdown

MOST_BRACKETS = 16
"""How many opening brackets a message may have, which bounds its nesting before it is parsed."""

Word = Annotated[str, Meta(max_length=64)]
Incoming = TypeVar("Incoming", bound=Struct)

# Clocks and computers have commands too, which are left out here so that no page can send them.
TableCommand = (
    play.Move
    | play.Start
    | lobby.Join
    | lobby.AddComputer
    | lobby.Remove
    | lobby.SetLevel
    | lobby.GiveAid
    | lobby.SetRule
    | lobby.SetPreset
    | lobby.SetPace
    | lobby.UseSlowRules
    | lobby.ClaimFirst
    | sharing.ShareLink
    | attendance.Leave
    | attendance.ComeBack
    | attendance.PauseGame
    | attendance.ResumeGame
    | attendance.Stop
    | attendance.HandOver
    | votes.AnswerVote
    | evening.DealMeIn
    | evening.SitOut
    | evening.DealNext
    | evening.CancelNext
    | evening.EndEvening
)


class Hello(Struct):
    """A page's first message."""

    credentials: str
    language: Word = ""
    zone: Word = ""
    """The device's time zone."""
    visible: bool = True
    seen: int | None = None
    """The last journal entry that this page has shown, if it is reconnecting."""


class _SessionCommand(Struct, frozen=True, tag=True, tag_field="do"):
    """Something that a page asks for, other than a change to its table."""


class OpenTable(_SessionCommand, frozen=True):
    """Open a lobby, for friends or with computers seated."""

    game: Word
    with_computers: bool


class ChooseNext(_SessionCommand, frozen=True):
    """Choose the game that follows this table, and be ready for it."""

    game: Word
    set_up_first: bool = False
    """Whether to go to its lobby, which then waits for Start."""


class PrepareInvitation(_SessionCommand, frozen=True):
    """Have Telegram hold a message ready that invites friends to this lobby."""


class ShowPhoto(_SessionCommand, frozen=True):
    """Turn the person's profile photo on or off."""

    shown: bool


class TellOfTables(_SessionCommand, frozen=True):
    """Set whether the person is told when a table opens in this table's group."""

    wanted: bool


class ShowHelp(_SessionCommand, frozen=True):
    """Send a game's rules as a sheet."""

    game: Word


class ChooseLanguage(_SessionCommand, frozen=True):
    """Set the person's language. `None` follows their Telegram's again."""

    language: Word | None


class ChangeSettings(_SessionCommand, frozen=True):
    """Store some of the settings that the page acts on by itself."""

    changes: Settings


class SetQuietHours(_SessionCommand, frozen=True):
    """Have quiet hours from this hour of the day in the device's zone or, with `None`, have none."""

    start: HourOfDay | None
    hours: Duration = 9


class TakeLanguageOffer(_SessionCommand, frozen=True):
    """Get the offer of other languages, unless it has been made elsewhere since the welcome."""


class AllowWriting(_SessionCommand, frozen=True):
    """Note that the person has let the bot write to them."""


class SetVisible(_SessionCommand, frozen=True):
    """Note that the page has come into view, or gone out of it."""

    visible: bool


class FindWaitingTable(_SessionCommand, frozen=True):
    """Offer the way to another table that waits for the person.

    Telegram raises an open page instead of loading the table whose button was pressed.
    """


class AskAdvice(_SessionCommand, frozen=True):
    """Show what the hard computer would do in the person's seat, until the table moves on."""


class DismissAdvice(_SessionCommand, frozen=True):
    """Put that advice away."""


class Say(_SessionCommand, frozen=True):
    """Say a face or a phrase to the table."""

    saying: Word


class ReadOn(_SessionCommand, frozen=True):
    """Go on from a step of a lesson that is only read."""

    at: int
    """The point of the lesson that was on show."""


class PlayShortGame(_SessionCommand, frozen=True):
    """Deal the short game against easy computers that follows a lesson."""


class ShowLog(_SessionCommand, frozen=True):
    """Send a finished game's whole log, face up."""


class Seek(_SessionCommand, frozen=True):
    """Show a step of the page's replay: as a seat saw it or, with `None`, with all hands open."""

    step: int
    eyes: int | None = None


ScreenCommand = SetVisible | AskAdvice | DismissAdvice | ShowLog | Seek
"""The commands that concern only the screen on show."""

MenuCommand = ChooseLanguage | ChangeSettings | SetQuietHours | AllowWriting | ShowPhoto | TellOfTables
"""The commands that concern the person's own preferences."""

SessionCommand = (
    OpenTable
    | ReadOn
    | PlayShortGame
    | ChooseNext
    | PrepareInvitation
    | ShowHelp
    | MenuCommand
    | ScreenCommand
    | TakeLanguageOffer
    | FindWaitingTable
    | Say
)


class Go(_SessionCommand, frozen=True):
    """Leave this target for another, on the same socket. Its answer is the new target's welcome."""

    target: Annotated[str, Meta(min_length=1, max_length=200)]
    visible: bool = True


class Request(Struct):
    """A command, with an id that the page makes up and sends again until it is answered."""

    id: Word
    command: TableCommand | SessionCommand | Go


class RequestId(Struct):
    """All that is read of a request that is otherwise malformed, so that it can be answered."""

    id: Word


class Outgoing(Struct, tag=str.lower, omit_defaults=True):
    """A message from the server."""


class CardFlight(Struct, array_like=True):
    """A card that flies between two elements, named by their ids."""

    source: str
    target: str
    face: str | None
    card: str
    """The card's HTML."""


class Animation(Struct, omit_defaults=True):
    """How the page acts out one event."""

    flights: tuple[CardFlight, ...]
    seat: str = ""
    """The id of the element that `shout` and `trace` appear on."""
    shout: str = ""
    trace: str = ""
    """A word that stays on the seat until it has been seen."""
    more: int = 0
    """How many more cards go the last flight's way."""
    sound: Sound | None = None
    """What is heard instead of a card, which is the sound of any other event with flights."""


class LogLine(Struct, omit_defaults=True):
    """A journal entry as the log shows it."""

    html: str
    events: tuple[Animation, ...]
    notable: bool = False
    """Whether it stays on show until it can have been read, whatever happens next."""


class Answer(Outgoing):
    """The outcome of the request with this id."""

    id: str
    refusal: str = ""
    go: str = ""
    """The target that the page goes to next."""
    zones: dict[str, str] = {}
    """A sheet that was asked for."""
    prepared: str = ""
    """The id of an invitation that was asked for, if Telegram has prepared it."""


class Sheets(Outgoing):
    """The zones of closed sheets. They follow a target's first update, of which they would be half."""

    zones: dict[str, str]


class Said(Outgoing):
    """A remark, in the reader's language. All of it is plain text."""

    speaker: str
    """The key by which the speaker is muted."""
    name: str
    text: str
    face: str | None = None
    """The emoji, if it is a face. `text` is then its name."""
    seat: int | None = None
    is_own: bool = False


class Update(Outgoing):
    """What has changed on the page's screen."""

    zones: dict[str, str]
    """The HTML of each zone that has changed, by its element's id."""
    now: float = 0
    seen: int | None = None
    """The number of the last journal entry that this update shows."""
    lines: list[LogLine] | Raw = []
    """New lines of the log. Those that several pages get are encoded already."""
    offers: tuple[Offer, ...] = ()
    clocks: tuple[Countdown, ...] = ()
    remarks: list[Said] = []
    """What computers say to the new lines."""
    has_won: bool = False
    """Whether the new lines end the game with the viewer in first place."""
    go: str = ""
    """The target that the page goes to next, unasked."""
    address: str = ""
    """The target that a reload is to open, if the screen has moved on from the one that it was opened at."""
    answers: list[Answer] = []
    """The answers that are ready at the same time, which saves each a message of its own."""


class Welcome(Outgoing):
    """Tells a page to begin afresh: every zone and the log follow."""

    build: str
    language: str
    target: str
    keeps_socket: bool
    """Whether `Go` may be used. With several processes the proxy picks one by a socket's address."""
    settings: Settings = {}
    owes_languages: bool = False
    """Whether the page should take the offer of other languages, at a moment when no game is on."""


class Denied(Outgoing):
    """The last message to a page that need not try again."""

    zones: dict[str, str]


class Beat(Outgoing):
    """Tells a page that its connection is alive, since browsers hide pings from scripts."""


def read(text: str, kind: type[Incoming]) -> Incoming | None:
    """Decode a page's message, or give `None` if it is not of this kind."""
    if text.count("{") + text.count("[") > MOST_BRACKETS:
        return None
    try:
        return json.decode(text, type=kind)
    except DecodeError:
        return None


def write(message: Outgoing | list[LogLine]) -> bytes:
    """Encode a message for a page, or the lines that go into one."""
    # Rendered HTML is a subclass of str, which msgspec leaves to this hook.
    return json.encode(message, enc_hook=str)
