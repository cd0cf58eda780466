"""What the page plays, as Web Audio is asked for it."""

from tests.browser.phone import tap
from tests.browser.room import taps
from tests.browser.scenes import MENU, makao, oszust

# A sound is known by its first note.
CARD, TURN, PENALTY, CAUGHT, WIN = "noise", "sine 659", "triangle 294", "triangle 740", "sine 523"

_LISTEN = """() => {
    window.notes = [];
    for (const kind of [OscillatorNode, AudioBufferSourceNode]) {
        const start = kind.prototype.start;
        kind.prototype.start = function (when) {
            const name = this.buffer ? "noise" : `${this.type} ${this.frequency.value}`;
            notes.push([name, when, this.buffer?.length]);
            start.call(this, when);
        };
    }
    const resume = AudioContext.prototype.resume;
    AudioContext.prototype.resume = function () {
        return (window.resumed = resume.call(this));
    };
}"""
_TAKE = """async () => {
    await window.resumed;
    await new Promise((resolve) => setTimeout(resolve));
    const all = notes.splice(0);
    return all.map(([name, when, size]) => [name, Math.round(1000 * (when - all[0][1])), size]);
}"""
_MEASURE = """async (name) => {
    const module = new URL("later/sounds.js", document.querySelector("script[type=module]").src);
    const audio = new OfflineAudioContext(1, 2 * 44100, 44100);
    (await import(module)).schedule(audio, name, 0);
    const levels = (await audio.startRendering()).getChannelData(0).map(Math.abs);
    return [levels.reduce((a, b) => Math.max(a, b)), levels.findLastIndex((level) => level > 1e-4) / 44100];
}"""


async def listening(opening):
    """A phone that has been touched, since no browser makes a sound before that."""
    phone = await opening
    await phone.extras_loaded()
    await phone.stop_time()
    await phone.page.evaluate(_LISTEN)
    await tap(phone["#prompt"])
    return phone


def sit(room, record, seat):
    return listening(room.sit(record, seat, settings={"sound": True}))


async def heard(room, phone, moves):
    """The notes that these moves bring: what each is, its time in milliseconds, and any noise's length."""
    await room.play(moves)
    await phone.round_trip()
    return await phone.page.evaluate(_TAKE)


def times_of(notes, *sounds):
    return [next(time for name, time, _ in notes if name == sound) for sound in sounds]


async def test_a_podklad_sounds_like_one_card_until_a_check_has_turned_it_over(room):
    sounds = []
    for lay in ("9c", "9c Td Qs"):
        phone = await sit(room, oszust((6, 3, 3), hand="9c Td Qs", rules="sloppy=off"), "B")
        sounds.append(await heard(room, phone, f"A play {lay}"))

    assert sounds[0] == sounds[1]
    assert [name for name, *_ in sounds[0]] == [CARD, TURN, "sine 880"]
    card, caught, penalty = times_of(await heard(room, phone, "B check"), CARD, CAUGHT, PENALTY)
    assert card + 600 < caught < penalty


async def test_a_penalty_and_a_win_sound_and_the_switch_in_the_menu_silences_all(room):
    phone = await sit(room, makao("2h 9h", "A play 2h makao", (0, 4)), "A")
    assert (await heard(room, phone, "B draw"))[0][0] == PENALTY
    assert WIN in [name for name, *_ in await heard(room, phone, "A play 9h")]

    phone = await sit(room, makao("2h 9h 5c"), "B")
    await tap(phone[MENU])
    await taps(phone, '#menu [data-setting="sound"]')
    assert await heard(room, phone, "A play 2h") == []

    for name in ("card", "turn", "penalty", "caught", "win"):
        peak, seconds = await phone.page.evaluate(_MEASURE, name)
        assert 0.01 < peak < 0.2, name
        assert seconds < 1, name
