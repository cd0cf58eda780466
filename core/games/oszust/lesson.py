"""Oszust's lesson: the last few cards of a game, with a check that goes each way."""

from core.engine.teaching.lessons.lesson import Lesson, LessonStep

LESSON = Lesson(
    opening="""
        hand A Kh 4c 9s Td 7s
        hand B 2h 5h 8d Jc 3s Qs 6c
        hand C 9h 9c Ah 2d Ks 5c 8s
        pile 7h
        turn A
    """,
    steps=(
        LessonStep("goal"),
        LessonStep("honest", "play Kh", then=("B check",)),
        LessonStep("doubted", then=("B play 2h", "C play 9h")),
        LessonStep("cheat", "play 4c", then=("B play 5h", "C play 9c")),
        LessonStep("check", "check"),
        LessonStep("risk", "play 9s", then=("B check",)),
        LessonStep("caught", then=("B play Kh", "C play Ah")),
        LessonStep("podklad", "play 9s Td", then=("B play Jc", "C play 2h")),
        LessonStep("last", "play 7s"),
    ),
    short_game={"moves": 60},
)
