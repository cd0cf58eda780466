"""The two ways to work a page. Both send real input events, and neither calls the page's script."""

from itertools import cycle

from tests.browser.phone import tap

MOST_KEYS = 80

# The key that takes the focus nearer to the target, or none once it is there.
_NEXT_KEY = """(target) => {
    const focused = document.activeElement;
    if (focused === target) return null;
    const isAhead = focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
    if (target.dataset.pick && focused.dataset.pick) return isAhead ? "ArrowRight" : "ArrowLeft";
    if (target.dataset.pick) return "ArrowRight";
    return isAhead ? "Tab" : "Shift+Tab";
}"""
_HAS_FOCUS = """() => {
    const focused = document.activeElement;
    const isUsable = focused.checkVisibility() && !focused.disabled && !focused.closest("[inert]");
    return focused !== document.body && isUsable;
}"""


class Fingers:
    def __init__(self, phone):
        self.phone = phone
        self._flicks = cycle((True, False))

    async def press(self, target):
        await tap(target)

    async def throw(self, key):
        """By the gesture and by the button, in turn."""
        if next(self._flicks):
            await self.phone.throw(key)
        else:
            await self.press(self.phone["#do-throw"])
            await self.press(self.phone[f'[data-pick="{key}"]'])


class Keys:
    """Fails if the focus is ever lost after the first key."""

    def __init__(self, phone):
        self.phone = phone
        self._confirm = cycle(("Enter", "Space"))
        self._has_begun = False

    async def press(self, target):
        await self._strike_on(target, next(self._confirm))

    async def throw(self, key):
        await self._strike_on(self.phone[f'[data-pick="{key}"]'], "t")

    async def _strike_on(self, target, last_key):
        await target.wait_for()
        for _ in range(MOST_KEYS):
            key, has_focus = await target.evaluate(f"(target) => [({_NEXT_KEY})(target), ({_HAS_FOCUS})()]")
            assert has_focus or not self._has_begun, f"No focus on the way to {target}"
            self._has_begun = True
            await self.phone.page.evaluate("thinkFirst()")
            await self.phone.page.keyboard.press(key or last_key)
            if key is None:
                return
        raise AssertionError(f"{MOST_KEYS} keys did not reach {target}")
