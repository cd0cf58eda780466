"""Take the README's pictures, one of each game and one of a replay: `python -m tests.browser.screenshots`."""

import asyncio
import sys
from io import BytesIO
from pathlib import Path
from random import Random

from PIL import Image

from core.engine.game import Level
from core.tables.links import replay_target
from core.tables.table import Stage
from tests.browser import chromium
from tests.browser.gallery import stage
from tests.browser.room import scratch_site
from tests.browser.scenes import LAY, Scene, at_step, card, kabu, makao, oszust

FOLDER = Path(__file__).parents[2] / "docs/images"
SIZE = (360, 640)


async def played_out(site, setting):
    """Each seat plays on as a normal computer would, and the page opens the replay."""
    table, random = setting.table, Random(0)
    while table.stage is Stage.PLAYING:
        game, seat = table.game, table.state.turn
        move = game.computer(seat, Level.NORMAL).choose(game.view(table.state, seat), random)
        table = await site.move(table, setting.users[seat], game.write_move(move))
    return setting._replace(target=replay_target(table.id))


SCENES = (
    Scene(
        "makao",
        makao("2h 5c 6d 8s", "A play 2h", (0, 6, 7, 2), second_hand="2s 9d Jc Qh Ks X"),
        viewer=1,
        taps=(card("2s"),),
        shows=f"{LAY}.ready",
    ),
    Scene(
        "oszust",
        oszust((13, 13, 13, 12), "A play 9h", "9h", second_hand="Kh 7c Qd 5s Jc"),
        viewer=1,
        taps=(card("Qd"), card("5s")),
        shows=f"{LAY}.ready",
    ),
    Scene(
        "kabu",
        kabu("A draw; A discard; A look C2", "Qd", (4,) * 4),
        taps=(card("A4"), card("C2")),
        shows="#do-swap.ready",
    ),
    Scene(
        "replay",
        oszust((13, 13, 13, 12), "A play 9h; B play Qd 5s", "9h", second_hand="Kh 7c Qd 5s Jc"),
        viewer=1,
        before=played_out,
        then=at_step(2),
        shows="#step .advice",
    ),
)


async def main():
    FOLDER.mkdir(exist_ok=True)
    async with chromium.launch() as browser:
        for scene in SCENES:
            async with scratch_site() as site:
                phone = await stage(browser, site, scene, size=SIZE, device_scale_factor=2)
                picture = Image.open(BytesIO(await phone.page.screenshot())).convert("RGB")
                await phone.context.close()
            file = FOLDER / f"{scene.name}.png"
            picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2).save(file, optimize=True)
            print(f"{file}: {file.stat().st_size // 1000} kB")


if __name__ == "__main__":
    sys.exit(chromium.what_is_missing() or asyncio.run(main()))
