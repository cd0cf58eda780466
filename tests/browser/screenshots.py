"""Take the README's pictures, one of each game: `python -m tests.browser.screenshots`."""

import asyncio
import sys
from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.browser import chromium
from tests.browser.gallery import stage
from tests.browser.room import scratch_site
from tests.browser.scenes import LAY, Scene, card, kabu, makao, oszust

FOLDER = Path(__file__).parents[2] / "docs/images"
SIZE = (360, 640)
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
