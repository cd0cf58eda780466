"""One signed-in page: who is looking at which screen, and what is waiting to be sent to them."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from msgspec.structs import replace

from core.engine.errors import Refused
from core.i18n import texts_in
from core.narration import tell_refusal
from core.tables.notifications.quiet_hours import follow_zone
from core.tables.people.profiles import Profile, is_owed_languages, language_of, quiet_hours_of
from core.tables.people.settings import read_settings
from webapp.acks import Acks
from webapp.auth.providers import SignedInUser
from webapp.protocol import Answer, Hello, Outgoing, Sheets, Welcome
from webapp.render.viewer import Viewer
from webapp.screens.base import Page, Screen
from webapp.screens.routing import open_screen
from webapp.site import Site
from webapp.socket.updater import Updater

CLOSED_SHEETS = ("menu", "talk", "picker")
"""The zones that nobody sees before a tap, so on a slow line the cards need not wait for them."""


class Backlog:
    """What a page has yet to be sent: answers, and at most one update however much has changed."""

    def __init__(self) -> None:
        self.has_any = False
        self.listener: Callable[[], None] | None = None
        """Is called whenever something is added."""
        self._answers: list[Answer] = []
        self._needs_update = False

    def add_answer(self, answer: Answer) -> None:
        self._answers.append(answer)
        self.wake()

    def add_update(self) -> None:
        self._needs_update = True
        self.wake()

    def wake(self) -> None:
        """Note that there is something to send, which the screen may hold."""
        self.has_any = True
        if self.listener:
            self.listener()

    def take(self) -> tuple[list[Answer], bool]:
        """Take it all: the answers, and whether an update is due."""
        taken = self._answers, self._needs_update
        self._answers, self._needs_update, self.has_any = [], False, False
        return taken


class Session:
    """Joins a page to its screen, and turns the screen's changes and the answers into messages."""

    def __init__(
        self,
        site: Site,
        page: Page,
        screen: Screen,
        profile: Profile,
        is_regular: bool | None,
        backlog: Backlog,
    ) -> None:
        self.site = site
        self.page = page
        self.screen = screen
        self.viewer = _viewer_of(profile, site, is_regular)
        self.settings = read_settings(profile.settings)
        self.backlog = backlog
        self._owes_languages = is_owed_languages(profile)
        self._updater = Updater(page, screen)
        self._is_new = True

    async def take_messages(self) -> list[Outgoing]:
        """Give all that there is to send, in order. Raises `StorageUnavailable`."""
        answers, needs_update = self.backlog.take()
        if not needs_update:
            return [*answers, *self.screen.take_remarks(self.viewer)]
        messages: list[Outgoing] = []
        if self._updater.starts_afresh:
            messages.append(self._welcome())
        update = await self._updater.next_update(self.viewer)
        update.now, update.answers = self.site.tables.clock.now(), answers
        messages.append(update)
        if self._is_new:
            self._is_new = False
            sheets = {name: update.zones.pop(name) for name in CLOSED_SHEETS if name in update.zones}
            messages.append(Sheets(sheets))
        return [*messages, *self.screen.take_remarks(self.viewer)]

    def answer(self, answer: Answer) -> None:
        """Send an answer, after the update that shows all that has been committed so far."""
        self.backlog.add_answer(answer)

    def refuse(self, request_id: str, refusal: Refused) -> None:
        """Answer a request with a refusal in the viewer's language."""
        text = tell_refusal(refusal, self.screen.game_name, texts_in(self.viewer.language))
        self.answer(Answer(request_id, refusal=text))

    def use_profile(self, profile: Profile) -> None:
        """Show the page as a changed profile has it. In another language, it begins afresh."""
        before, self.viewer = self.viewer, _viewer_of(profile, self.site, self.viewer.is_regular)
        if self.viewer.language != before.language:
            self._updater.starts_afresh = True
        self.page.refresh()

    def note_regular(self, is_regular: bool) -> None:
        """Show whether the person is now told of the group's new tables."""
        self.viewer = replace(self.viewer, is_regular=is_regular)
        self.page.refresh()

    def _welcome(self) -> Welcome:
        return Welcome(
            self.site.build,
            self.viewer.language,
            self.page.target,
            keeps_socket=not self.site.tables.is_shared,
            settings=self.settings,
            owes_languages=self._owes_languages,
        )


@asynccontextmanager
async def open_session(site: Site, target: str, hello: Hello, user: SignedInUser) -> AsyncIterator[Session]:
    """Open a page's session. Raises `Refused` or `StorageUnavailable` if the page should try again later."""
    profile = await site.tables.people.meet(
        user.person.id, user.language or hello.language or None, reachable=user.allows_writing or None
    )
    profile = await follow_zone(site.tables, user.person, profile, hello.zone)
    backlog = Backlog()
    page = Page(user.person, target, hello, Acks(), backlog.add_update, backlog.wake, user.chat_instance)
    async with open_screen(site, page) as screen:
        page.refresh()
        chat = screen.table.chat if screen.table else None
        is_regular = await site.tables.regulars.includes(chat.id, user.person.id) if chat else None
        yield Session(site, page, screen, profile, is_regular, backlog)


def _viewer_of(profile: Profile, site: Site, is_regular: bool | None) -> Viewer:
    return Viewer(
        language=language_of(profile),
        chosen_language=profile.chosen_language,
        can_be_notified=bool(profile.reachable) or not site.auth.is_telegram,
        shows_photo=not profile.hides_photo if site.accounts else None,
        is_regular=is_regular,
        has_bot=site.auth.is_telegram,
        quiet_hours=quiet_hours_of(profile),
    )
