"""A press of a callback button, and the bot's answer to it."""

from dataclasses import dataclass

from tests.telegram.world import World


@dataclass(frozen=True)
class Answer:
    text: str
    is_alert: bool
    url: str | None


@dataclass(eq=False, repr=False)
class Press:
    world: World
    at: float
    answer: Answer | None = None

    async def answered(self) -> Answer:
        return await self.world.until(lambda: self.answer)
