"""Checking the page on show for faults of layout and of accessibility."""

from pathlib import Path

from tests.browser.chromium import AXE

LAYOUT = Path(__file__).with_name("audit.js").read_text()
_RUN_AXE = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .filter(({impact}) => impact === "serious" || impact === "critical")
    .flatMap(({id, nodes}) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`))"""


async def faults(phone, with_axe=True):
    found = await phone.page.evaluate(LAYOUT) + phone.errors
    if with_axe:
        if not await phone.page.evaluate("'axe' in window"):
            await phone.page.evaluate(AXE.read_text())
        found += await phone.page.evaluate(_RUN_AXE)
    return found
