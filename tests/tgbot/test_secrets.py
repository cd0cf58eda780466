"""No chat is ever sent anything that depends on a hidden card."""

import re
from random import Random

from core.i18n import texts_in
from core.narration import short_name
from core.tables.commands.play import Move
from core.tables.service import Tables


async def bytes_sent_while_playing(scene, cards_laid):
    """All that the chats get from a game of Oszust in which Ann twice lays so many cards, unchecked."""
    telegram = scene.telegram
    scene.tables = Tables(scene.database, scene.clock, Random(cards_laid))
    await scene.start()
    ann, bob = telegram.user("Ann"), telegram.user("Bob")
    group, start, began = telegram.group(ann, bob), len(telegram.calls), scene.clock.now()
    await scene.befriend(ann)
    dealt = await scene.deal("oszust", group, ann, bob)

    for user, count in ((ann, cards_laid), (bob, 1)) * 2:
        table = await scene.tables.get(dealt.id)
        cards = table.state.hands[table.state.turn][:count]
        await scene.act(dealt.id, user, Move(f"play {' '.join(cards)}", table.journal_length))
        await scene.wait(20, step=2)
    for command in ("/table", "/stop"):
        await scene.ask(bob, group, command)
    await scene.ask(ann, ann.private, "/stop")
    await scene.wait(20, step=2)
    await scene.stop()

    sent = "\n".join(
        f"{call.at - began} {call.method} {call.fields}"
        for chat in (group, ann.private)
        for call in chat.writes
        if call in telegram.calls[start:]
    )
    for label, own_id in {"TABLE": dealt.id, "GROUP": group.id, "ANN": ann.id, "BOB": bob.id}.items():
        sent = sent.replace(str(own_id), label)
    # The two games differ in their face-up card and in when they began, which are public.
    state = (await scene.tables.get(dealt.id)).state
    sent = sent.replace(f"to match {short_name(state.top, texts_in('en'))}", "to match TOP")
    sent = re.sub(r'unix="(\d+)"', lambda time: f"after {int(time[1]) - int(began)}", sent)
    return sent, len(state.hands[0])


async def test_a_podklad_and_one_card_give_the_chats_the_same_bytes_at_the_same_times(offline):
    honest, left_by_honest = await bytes_sent_while_playing(offline, 1)
    cheating, left_by_cheat = await bytes_sent_while_playing(offline, 3)

    assert (left_by_honest, left_by_cheat) == (24, 20)
    assert "24 cards" in honest
    assert honest == cheating
